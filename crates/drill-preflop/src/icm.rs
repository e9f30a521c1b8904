//! The Malmuth-Harville model: of those left, each takes the best place left in proportion to their chips.

mod race;

use drill_table::Payouts;
pub(crate) use race::FieldRace;
use serde::Serialize;

use crate::TournamentError;
use crate::limits::MOST_PLAYERS;
use crate::typed_amount::check_stacks;

/// The work doubles with each player.
const MOST_EXACT_PLAYERS: usize = 16;

/// What each stack is worth.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Icm {
    /// For each stack, in the payouts' unit.
    pub equities: Vec<f64>,
    /// Whether every finishing order was counted, as it is up to 16 players. Otherwise the same model is
    /// integrated numerically, to within a millionth of the prizes.
    pub exact: bool,
}

/// Each player's expected prize, for 2 to 1,000 stacks.
///
/// ```
/// let payouts = drill_table::Payouts::new(vec![65.0, 35.0])?;
/// assert!((drill_preflop::icm(&[7000.0, 3000.0], &payouts)?.equities[0] - 56.0).abs() < 1e-9);
/// # Ok::<(), drill_preflop::TournamentError>(())
/// ```
pub fn icm(stacks: &[f64], payouts: &Payouts) -> Result<Icm, TournamentError> {
    check_field(stacks)?;
    let equities = equities(stacks, payouts.left_for(stacks.len()));
    Ok(Icm { equities, exact: stacks.len() <= MOST_EXACT_PLAYERS })
}

pub(crate) fn check_field(stacks: &[f64]) -> Result<(), TournamentError> {
    if !(2..=MOST_PLAYERS).contains(&stacks.len()) {
        return Err(TournamentError::Players(stacks.len()));
    }
    check_stacks(stacks)
}

fn equities(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    if stacks.len() <= MOST_EXACT_PLAYERS { exact(stacks, prizes) } else { race::equities(stacks, prizes) }
}

fn exact(stacks: &[f64], prizes: &[f64]) -> Vec<f64> {
    let mut equities = vec![0.0; stacks.len()];
    // For each set of players, as bits, the chance that they take the top places.
    let mut chances = vec![0.0; 1 << stacks.len()];
    chances[0] = 1.0;
    for placed in 0..chances.len() {
        let Some(prize) = prizes.get(placed.count_ones() as usize) else { continue };
        let left = (0..stacks.len()).filter(|player| placed & 1 << player == 0);
        let chance_a_chip = chances[placed] / left.clone().map(|player| stacks[player]).sum::<f64>();
        for player in left {
            let chance = chance_a_chip * stacks[player];
            equities[player] += chance * prize;
            chances[placed | 1 << player] += chance;
        }
    }
    equities
}

/// The equities once a hand has turned `before` into `after`. Those who bust take the lowest places, in the order
/// of their stacks before the hand, and equal stacks share.
pub(crate) fn after_a_hand(before: &[f64], after: &[f64], payouts: &Payouts) -> Vec<f64> {
    in_a_field(before, after, payouts, None)
}

/// The same for a table that may be one of several.
pub(crate) fn in_a_field(
    before: &[f64],
    after: &[f64],
    payouts: &Payouts,
    field: Option<&FieldRace>,
) -> Vec<f64> {
    let elsewhere = field.map_or(0, |field| field.players);
    let survivors: Vec<_> = after.iter().copied().filter(|&stack| stack > 0.0).collect();
    let prizes = payouts.left_for(before.len() + elsewhere);
    let of_survivors = match field {
        Some(field) => field.equities(&survivors),
        None => equities(&survivors, payouts.left_for(survivors.len())),
    };
    let mut of_survivors = of_survivors.into_iter();
    let busted = before.iter().zip(after).filter(|&(_, &after)| after <= 0.0).map(|(&before, _)| before);
    let equity = |(&start, &end): (&f64, &f64)| {
        if end > 0.0 {
            return of_survivors.next().expect("each survivor has an equity");
        }
        let ahead = elsewhere + survivors.len() + busted.clone().filter(|&other| other > start).count();
        let level = busted.clone().filter(|&other| other == start).count();
        prizes.iter().skip(ahead).take(level).fold(0.0, |sum, prize| sum + prize) / level as f64
    };
    before.iter().zip(after).map(equity).collect()
}

#[cfg(test)]
mod tests {
    use drill_core::Dice;

    use super::*;

    #[test]
    fn the_integral_agrees_with_the_exact_count() {
        let mut dice = Dice::new(1);
        for players in [2, 3, 9, 14] {
            let stacks: Vec<_> = (0..players).map(|_| f64::from(dice.between(1, 300).pow(3))).collect();
            for paid in [1, players / 2, players] {
                let prizes: Vec<_> = (1..=paid).map(|place| 1.0 / place as f64).collect();
                for (counted, integrated) in
                    exact(&stacks, &prizes).iter().zip(race::equities(&stacks, &prizes))
                {
                    assert!((counted - integrated).abs() < 1e-7, "{stacks:?}: {counted} and {integrated}");
                }
            }
        }
    }

    #[test]
    fn a_field_of_equal_stacks_is_worth_what_it_is_when_each_is_listed() {
        let before = [900.0, 2500.0, 40.0, 1300.0];
        for (players, paid) in [(1, 5), (9, 3), (9, 12), (200, 30)] {
            let payouts = Payouts::new((1..=paid).map(|place| 1.0 / f64::from(place)).collect()).unwrap();
            let field = drill_table::Field { players, average_stack: 1100.0 };
            let race = FieldRace::new(&before, field, payouts.left_for(players + before.len()));
            for after in [before, [0.0, 3439.0, 1.0, 1300.0]] {
                let listed = |table: &[f64]| [table, &vec![field.average_stack; players]].concat();
                let whole = after_a_hand(&listed(&before), &listed(&after), &payouts);
                for (apart, whole) in in_a_field(&before, &after, &payouts, Some(&race)).iter().zip(whole) {
                    assert!((apart - whole).abs() < 1e-6, "{players} and {paid}: {apart} and {whole}");
                }
            }
        }
    }

    #[test]
    fn of_two_who_bust_the_larger_stack_finishes_higher() {
        let payouts = Payouts::new(vec![50.0, 30.0, 20.0]).unwrap();
        assert_eq!(after_a_hand(&[2.0, 9.0, 3.0], &[0.0, 14.0, 0.0], &payouts), [20.0, 50.0, 30.0]);
        assert_eq!(after_a_hand(&[3.0, 9.0, 3.0], &[0.0, 15.0, 0.0], &payouts), [25.0, 50.0, 25.0]);
    }
}
