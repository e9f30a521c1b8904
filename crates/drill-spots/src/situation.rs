//! What the cards and ranges say at a decision. No action, frequency or EV is in here.

use drill_core::Street;
use drill_eval::{Board, Combo, Strength};
use drill_solver::{Decision, Player};

/// The share of both ranges together that counts as their best hands.
const TOP_SHARE: f32 = 0.1;

/// How the two ranges stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Balance {
    /// The equity of hero's whole range.
    pub(crate) equity: f32,
    /// The share of hero's range, and of villain's, that is among the best made hands.
    pub(crate) top: [f32; 2],
}

impl Balance {
    pub(crate) fn of(decision: &Decision, equities: &[f32], board: &Board) -> Self {
        let own = decision.hands.iter().map(|play| (play.hand, play.reach));
        let totals = [own.clone().map(|(_, reach)| reach).sum(), decision.opponent.total_weight() as f32];
        let entry = |side: usize| {
            move |(hand, weight): (Combo, f32)| Some((board.strength(hand)?, side, weight / totals[side]))
        };
        let mut hands: Vec<(Strength, usize, f32)> =
            own.filter_map(entry(0)).chain(decision.opponent.iter().filter_map(entry(1))).collect();
        hands.sort_by_key(|&(strength, ..)| std::cmp::Reverse(strength));
        let mut top = [0.0; 2];
        for equals in hands.chunk_by(|one, next| one.0 == next.0) {
            if top[0] + top[1] < 2.0 * TOP_SHARE {
                equals.iter().for_each(|&(_, side, share)| top[side] += share);
            }
        }
        let equity =
            decision.hands.iter().zip(equities).map(|(play, equity)| play.reach * equity).sum::<f32>()
                / totals[0];
        Self { equity, top }
    }
}

/// One hand at a decision.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Situation {
    pub(crate) street: Street,
    pub(crate) in_position: bool,
    pub(crate) has_pair: bool,
    pub(crate) outs: usize,
    /// Against villain's range here.
    pub(crate) equity: f32,
    pub(crate) balance: Balance,
    pub(crate) stack_to_pot: f32,
}

impl Situation {
    pub(crate) fn of(
        decision: &Decision,
        holding: &drill_eval::Holding,
        equity: f32,
        balance: Balance,
        street: Street,
    ) -> Self {
        Self {
            street,
            in_position: decision.player == Player::Ip,
            has_pair: !holding.is_unpaired(),
            outs: holding.draws.outs.len(),
            equity,
            balance,
            stack_to_pot: decision.stack as f32 / decision.pot as f32,
        }
    }
}
