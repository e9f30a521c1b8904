//! Bends a solved decision, so that it can be locked: the hands that lose least by a change make it first.

use std::collections::BTreeMap;

use drill_eval::{Combo, Range};
use drill_solver::{Decision, HandPlay, Line, Lock};

/// Shares are rounded to this many steps, so that hands share locks.
const SHARE_STEPS: f32 = 25.0;
/// Losses are compared in this many steps to the pot, so that hands which differ only in suit move together.
const LOSS_STEPS: f32 = 2000.0;

/// Part of a hand that could go from one action to another.
struct Transfer {
    hand: usize,
    from: usize,
    to: usize,
    loss: i64,
}

/// A change to how often some hands take one action.
pub(crate) struct Shift<'a> {
    pub(crate) action: usize,
    /// The combos that it gains, or below 0 loses.
    pub(crate) combos: f32,
    /// The actions that give or take those.
    pub(crate) others: &'a [usize],
    pub(crate) may_move: &'a dyn Fn(Combo) -> bool,
}

impl Shift<'_> {
    fn transfers(&self, hand: usize, play: &HandPlay, pot: u32) -> Vec<Transfer> {
        let transfer = |from: usize, to: usize| {
            let loss = ((play.evs[from] - play.evs[to]) / pot as f32 * LOSS_STEPS).round() as i64;
            Transfer { hand, from, to, loss }
        };
        let others = self.others.iter().copied();
        if self.combos > 0.0 {
            return others.map(|from| transfer(from, self.action)).collect();
        }
        let next_best = others.max_by(|&one, &other| play.evs[one].total_cmp(&play.evs[other]));
        next_best.map(|to| transfer(self.action, to)).into_iter().collect()
    }

    pub(crate) fn apply(&self, decision: &mut Decision) {
        let movable = decision.hands.iter().enumerate().filter(|(_, play)| (self.may_move)(play.hand));
        let mut transfers: Vec<_> =
            movable.flat_map(|(hand, play)| self.transfers(hand, play, decision.pot)).collect();
        transfers.sort_by_key(|transfer| transfer.loss);
        let mut left = self.combos.abs();
        for equals in transfers.chunk_by(|one, next| one.loss == next.loss) {
            if left <= 0.0 {
                break;
            }
            let combos =
                |it: &Transfer| decision.hands[it.hand].reach * decision.hands[it.hand].strategy[it.from];
            let available: f32 = equals.iter().map(combos).sum();
            let part = if available > left { left / available } else { 1.0 };
            left -= available;
            for &Transfer { hand, from, to, .. } in equals {
                let strategy = &mut decision.hands[hand].strategy;
                let moved = part * strategy[from];
                strategy[from] -= moved;
                strategy[to] += moved;
            }
        }
    }
}

/// The combos of these hands that take an action.
pub(crate) fn combos_taking(decision: &Decision, action: usize, counts: impl Fn(Combo) -> bool) -> f32 {
    decision
        .hands
        .iter()
        .filter(|play| counts(play.hand))
        .map(|play| play.reach * play.strategy[action])
        .sum()
}

/// Makes the whole range take an action with this share.
pub fn set_share(decision: &mut Decision, action: usize, share: f32) {
    let all: f32 = decision.hands.iter().map(|play| play.reach).sum();
    let others: Vec<_> = (0..decision.actions.len()).filter(|&other| other != action).collect();
    let combos = share * all - combos_taking(decision, action, |_| true);
    Shift { action, combos, others: &others, may_move: &|_| true }.apply(decision);
}

/// Rounds the running total, so that the steps add up.
fn in_steps(strategy: &[f32]) -> Vec<u8> {
    let mut total = 0.0;
    let mut given = 0;
    let step = |share: &f32| {
        total += share;
        let steps = ((total * SHARE_STEPS).round() as u8).saturating_sub(given);
        given += steps;
        steps
    };
    strategy.iter().map(step).collect()
}

/// The locks that hold each hand of a decision of a game's first street to its strategy.
pub fn locks(decision: &Decision) -> Vec<Lock> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for play in &decision.hands {
        groups.entry(in_steps(&play.strategy)).or_default().push((play.hand, 1.0));
    }
    let lock = |(steps, hands): (Vec<u8>, Vec<_>)| {
        let shares = steps.into_iter().map(|steps| f32::from(steps) / SHARE_STEPS).collect();
        let lock = Lock::new(Line::new(&decision.line, &[]), shares).expect("a strategy adds up to 1");
        lock.for_hands(&Range::from_iter(hands))
    };
    groups.into_iter().map(lock).collect()
}
