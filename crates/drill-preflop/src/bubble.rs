//! How much more an all-in risks than it wins, in prizes.

use drill_table::Payouts;
use serde::Serialize;

use crate::TournamentError;
use crate::icm::{after_a_hand, check_field};
use crate::limits::MOST_AT_A_TABLE;

/// As a share of the first prize, a win that is smaller than this is rounding.
const LEAST_WIN: f64 = 1e-9;

/// One player's all-in against another for the shorter stack, with no blinds and no tie. Seats count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct BubbleFactor {
    /// Who takes the risk.
    pub seat: usize,
    pub against: usize,
    /// The equity lost by losing, over that won by winning. It is 1 where only chips count.
    pub factor: f64,
    /// How far the chance of winning that breaks even is above one half, from 0 to 1.
    pub risk_premium: f64,
}

/// The factor for each ordered pair among the first `table` stacks. A pair with nothing to win is left out.
/// The table is 2 to 10 of the stacks.
///
/// ```
/// use drill_preflop::bubble_factors;
/// use drill_table::Payouts;
///
/// // Three equal stacks, and two equal prizes: a win gains 16.7 and a loss costs 33.3.
/// let factors = bubble_factors(&[10.0; 3], &Payouts::new(vec![50.0, 50.0])?, 3)?;
/// assert!((factors[0].factor - 2.0).abs() < 1e-9);
/// # Ok::<(), drill_preflop::TournamentError>(())
/// ```
pub fn bubble_factors(
    stacks: &[f64],
    payouts: &Payouts,
    table: usize,
) -> Result<Vec<BubbleFactor>, TournamentError> {
    check_field(stacks)?;
    if !(2..=MOST_AT_A_TABLE.min(stacks.len())).contains(&table) {
        return Err(TournamentError::Table(table));
    }
    let after_beating = |winner: usize, loser: usize| {
        let stake = stacks[winner].min(stacks[loser]);
        let mut after = stacks.to_vec();
        after[winner] += stake;
        after[loser] -= stake;
        after_a_hand(stacks, &after, payouts)
    };
    let now = after_a_hand(stacks, stacks, payouts);
    let mut factors = Vec::new();
    for one in 0..table {
        for other in one + 1..table {
            let one_wins = after_beating(one, other);
            let other_wins = after_beating(other, one);
            for (seat, against, won, lost) in
                [(one, other, &one_wins, &other_wins), (other, one, &other_wins, &one_wins)]
            {
                let win = won[seat] - now[seat];
                let loss = now[seat] - lost[seat];
                if win > LEAST_WIN * payouts.left_for(1)[0] {
                    factors.push(BubbleFactor {
                        seat,
                        against,
                        factor: loss / win,
                        risk_premium: loss / (win + loss) - 0.5,
                    });
                }
            }
        }
    }
    factors.sort_by_key(|factor| (factor.seat, factor.against));
    Ok(factors)
}
