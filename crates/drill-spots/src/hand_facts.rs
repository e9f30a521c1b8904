//! What the cards and ranges say at a decision. No action, frequency or EV is in here.

use drill_core::Street;
use drill_eval::{Board, Range, Strength};
use drill_solver::Decision;

/// The share of both ranges together that counts as their best hands.
const TOP_SHARE: f32 = 0.1;

/// How the two ranges stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Balance {
    /// The equity of hero's whole range.
    pub(crate) equity: f32,
    /// The share of hero's range that is among the best made hands.
    pub(crate) own_top: f32,
    /// The same for villain's.
    pub(crate) opposing_top: f32,
}

/// A hand of either range.
struct Ranked {
    strength: Strength,
    is_own: bool,
    /// Its share of its range.
    share: f32,
}

fn ranked(range: &Range, board: &Board, is_own: bool) -> impl Iterator<Item = Ranked> {
    let total = range.total_weight() as f32;
    range.iter().filter_map(move |(hand, weight)| {
        Some(Ranked { strength: board.strength(hand)?, is_own, share: weight / total })
    })
}

impl Balance {
    pub(crate) fn of(decision: &Decision, equities: &[f32], board: &Board) -> Self {
        let own = decision.range();
        let shares = decision.hands.iter().zip(equities).map(|(play, equity)| play.reach * equity);
        let equity = shares.sum::<f32>() / own.total_weight() as f32;
        let mut balance = Self { equity, own_top: 0.0, opposing_top: 0.0 };

        let mut hands: Vec<_> =
            ranked(&own, board, true).chain(ranked(&decision.opponent, board, false)).collect();
        hands.sort_by_key(|hand| std::cmp::Reverse(hand.strength));
        for equals in hands.chunk_by(|one, next| one.strength == next.strength) {
            if (balance.own_top + balance.opposing_top) / 2.0 >= TOP_SHARE {
                break;
            }
            for hand in equals {
                let top = if hand.is_own { &mut balance.own_top } else { &mut balance.opposing_top };
                *top += hand.share;
            }
        }
        balance
    }
}

/// One hand at a decision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HandFacts {
    pub(crate) street: Street,
    pub(crate) in_position: bool,
    pub(crate) has_pair: bool,
    pub(crate) outs: usize,
    /// Against villain's range here.
    pub(crate) equity: f32,
    pub(crate) balance: Balance,
    pub(crate) stack_to_pot: f32,
}
