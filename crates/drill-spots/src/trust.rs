//! Which hands of a solved decision have numbers that can be taught.

use drill_analysis::Node;
use drill_eval::Shortfall;
use drill_solver::HandPlay;

use crate::options::{LESSON, PLAYED};

/// A hand that reaches a decision less often than this, beside the commonest, is too little trained.
const RAREST_HAND: f32 = 0.05;
/// In a settled hand, an action that is taken this often is no mistake by its EV, and one that is in the
/// mix at all is no lesson. Each loses at most `SETTLED` times that limit.
const OFTEN: f32 = 0.1;
const SETTLED: f32 = 0.9;

pub(crate) fn main_action(play: &HandPlay) -> usize {
    (0..play.strategy.len())
        .max_by(|&one, &other| play.strategy[one].total_cmp(&play.strategy[other]))
        .unwrap_or(0)
}

/// Whether a hand has converged: everything that it plays is worth about the same.
fn is_settled(node: &Node, play: &HandPlay) -> bool {
    let pot = node.decision.pot as f32;
    let most = play.evs.iter().copied().fold(f32::MIN, f32::max);
    let is_fine = |(&frequency, ev): (&f32, &f32)| match frequency {
        ..Shortfall::MIXED => true,
        ..OFTEN => most - ev < SETTLED * LESSON * pot,
        _ => most - ev < SETTLED * Shortfall::MISTAKE * pot,
    };
    play.strategy.iter().zip(&play.evs).all(is_fine) && play.strategy[main_action(play)] >= PLAYED
}

/// The hands that get here often enough and have settled, each with its entry in `equities`.
pub(crate) fn trusted_hands<'a>(
    node: &'a Node,
    equities: &[f32],
) -> impl Iterator<Item = (&'a HandPlay, f32)> {
    let hands = &node.decision.hands;
    let rarest = RAREST_HAND * hands.iter().map(|play| play.reach).fold(0.0, f32::max);
    hands
        .iter()
        .zip(equities.iter().copied())
        .filter(move |(play, _)| play.reach > rarest && is_settled(node, play))
}
