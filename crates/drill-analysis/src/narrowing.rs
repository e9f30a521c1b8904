//! What an action says about the hand that took it, even where the solver never takes it.

use drill_core::ActionKind;
use drill_eval::{Board, Combo, Range};
use drill_solver::{Decision, HandPlay};

/// A line that the solver plays less often than this is too little trained to trust. An action that it takes
/// less often is made up to this share of the range.
pub(crate) const RARE: f32 = 0.02;
/// A hand is half as likely to stray into an action for each such share of the pot that it would lose.
const HALVING_LOSS: f32 = 0.02;
/// The part of the straying hands that is spread over the whole range, whatever each would lose.
const AT_RANDOM: f32 = 0.1;
/// Weights are rounded to hundredths.
const WEIGHT_STEPS: f32 = 100.0;

/// One half to this power, in straight pieces, since `powf` differs between platforms.
fn halved(times: f32) -> f32 {
    let whole = 1_u32.checked_shl(times as u32);
    whole.map_or(0.0, |whole| (1.0 - times.fract() / 2.0) / whole as f32)
}

/// For each hand, its share of the times that a player strays into this action.
fn straying(decision: &Decision, action: usize) -> Vec<f32> {
    let taken = decision.actions[action];
    let pot = (decision.pot + if taken.kind == ActionKind::Fold { 0 } else { taken.amount }) as f32;
    let loss = |play: &HandPlay| play.evs.iter().copied().fold(f32::MIN, f32::max) - play.evs[action];
    let present = || decision.hands.iter().filter(|play| play.reach > 0.0);
    let least = present().map(loss).fold(f32::MAX, f32::min);
    let tempted = |play: &HandPlay| play.reach * halved((loss(play) - least).max(0.0) / (HALVING_LOSS * pot));
    let all_tempted: f32 = present().map(tempted).sum();
    let all_present: f32 = present().map(|play| play.reach).sum();
    let share = |play| (1.0 - AT_RANDOM) * tempted(play) / all_tempted + AT_RANDOM * play.reach / all_present;
    decision.hands.iter().map(share).collect()
}

/// The weight with which each hand takes an action. `frequency` is how often the whole range does.
pub(crate) fn taking(decision: &Decision, action: usize, frequency: f32) -> Vec<(Combo, f32)> {
    let mut weights: Vec<_> =
        decision.hands.iter().map(|play| (play.hand, play.reach * play.strategy[action])).collect();
    let combos: f32 = decision.hands.iter().map(|play| play.reach).sum();
    if frequency < RARE && combos > 0.0 {
        for ((_, weight), share) in weights.iter_mut().zip(straying(decision, action)) {
            *weight += (RARE - frequency) * combos * share;
        }
    }
    weights
}

/// The hands that fit the board, scaled so that the commonest has weight 1, and rounded.
pub(crate) fn rescaled(weights: &[(Combo, f32)], board: &Board) -> Range {
    let live = || weights.iter().filter(|(hand, weight)| *weight > 0.0 && !hand.set().overlaps(board.set()));
    let most = live().map(|&(_, weight)| weight).fold(0.0, f32::max);
    live().map(|&(hand, weight)| (hand, (weight / most * WEIGHT_STEPS).round() / WEIGHT_STEPS)).collect()
}

#[cfg(test)]
mod tests {
    use drill_solver::{Action, Player};

    use super::*;

    /// Three hands that always check. A bet of the pot of 50 would lose them 0, 2 and 4 chips.
    fn never_betting() -> Decision {
        let mut decision = Decision::new(Player::Oop, 50, 500);
        decision.actions =
            vec![Action { kind: ActionKind::Check, amount: 0 }, Action { kind: ActionKind::Bet, amount: 50 }];
        let play = |(hand, ev): (&str, f32)| {
            HandPlay::new(hand.parse().unwrap(), 1.0, vec![1.0, 0.0], vec![9.0, ev])
        };
        decision.hands = [("AhAd", 9.0), ("KhKd", 7.0), ("QhQd", 5.0)].map(play).to_vec();
        decision
    }

    #[test]
    fn an_action_that_is_never_taken_goes_to_the_hands_that_lose_least_by_it() {
        let weights = taking(&never_betting(), 1, 0.0);
        for ((_, weight), sevenths) in weights.into_iter().zip([4.0, 2.0, 1.0]) {
            assert!((weight - 0.02 * 3.0 * (0.9 * sevenths / 7.0 + 0.1 / 3.0)).abs() < 1e-6, "{weight}");
        }
    }

    #[test]
    fn a_usual_action_is_narrowed_by_the_solver_alone() {
        assert!(taking(&never_betting(), 0, 1.0).iter().all(|&(_, weight)| weight == 1.0));
    }

    #[test]
    fn halving_is_near_the_power_and_never_rises() {
        for tenths in 0..500 {
            let times = tenths as f32 / 10.0;
            assert!(
                (halved(times) - 0.5_f32.powf(times)).abs() < 0.05 && halved(times + 0.1) <= halved(times)
            );
        }
    }
}
