//! What an action says about the hand that took it, even where the solver never takes it.

use drill_core::ActionKind;
use drill_eval::{Board, Combo, Range, hand_equities};
use drill_solver::{Decision, HandPlay};

/// A line that the solver plays less often than this is too little trained to trust. An action that it takes
/// less often is made up to this share of the range.
pub(crate) const RARE: f32 = 0.02;
/// A person who is seen to take an action does so with at least this share of the range, whatever the solver does.
pub(crate) const PLAUSIBLE: f32 = 0.1;
/// A hand is half as likely to stray into an action for each such share of the pot that it would lose.
const HALVING_LOSS: f32 = 0.02;
/// The part of the straying hands that is chosen by what they lose. The rest are typical of the kind of action.
const BY_LOSS: f32 = 0.4;
/// A typical bet is this share of the range, from the strongest, and the other hands at [`TYPICAL_BLUFFS`].
pub(crate) const STRONG_HANDS: f32 = 0.25;
const TYPICAL_BLUFFS: f32 = 0.1;
/// Weights are rounded to hundredths.
const WEIGHT_STEPS: f32 = 100.0;

/// One half to this power, in straight pieces, since `powf` differs between platforms.
fn halved(times: f32) -> f32 {
    let whole = 1_u32.checked_shl(times as u32);
    whole.map_or(0.0, |whole| (1.0 - times.fract() / 2.0) / whole as f32)
}

/// For each hand of a range, the share of that range that has less equity against another. Equals count half.
pub(crate) fn ranks(range: &Range, opposing: &Range, board: &Board) -> impl Fn(Combo) -> f32 + use<> {
    /// Equities are compared in this many steps, so that hands which differ only in suit stay equal.
    const EQUITY_STEPS: f32 = 10_000.0;
    let equities = hand_equities(range, opposing, board).into_iter();
    let mut ranked: Vec<_> =
        equities.map(|(hand, equity)| ((equity * EQUITY_STEPS).round() as u32, hand)).collect();
    ranked.sort_unstable();
    let combos = |hands: &[(u32, Combo)]| hands.iter().map(|&(_, hand)| range.weight(hand)).sum::<f32>();
    let all = combos(&ranked);
    let mut ranks = vec![0.0; Combo::COUNT];
    let mut weaker = 0.0;
    for equals in ranked.chunk_by(|one, next| one.0 == next.0) {
        let share = combos(equals) / all;
        equals.iter().for_each(|(_, hand)| ranks[hand.index()] = weaker + share / 2.0);
        weaker += share;
    }
    move |hand| ranks[hand.index()]
}

/// For each hand, how much it is tempted by an action that loses it little.
fn by_loss(decision: &Decision, action: usize) -> Vec<f32> {
    let taken = decision.actions[action];
    let pot = (decision.pot + if taken.kind == ActionKind::Fold { 0 } else { taken.amount }) as f32;
    let present = decision.hands.iter().filter(|play| play.reach > 0.0);
    let least = present.map(|play| play.loss(action)).fold(f32::MAX, f32::min);
    let tempted = |play: &HandPlay| halved((play.loss(action) - least).max(0.0) / (HALVING_LOSS * pot));
    decision.hands.iter().map(tempted).collect()
}

/// For each hand, how typical it is of an action's kind. The solver's other sizes say that best, where it uses them.
fn typical(decision: &Decision, action: usize, board: &Board) -> Vec<f32> {
    let kind = decision.actions[action].kind;
    let of_the_kind = |shares: &[f32]| -> f32 {
        decision.actions.iter().zip(shares).filter(|(it, _)| it.kind == kind).map(|(_, share)| share).sum()
    };
    if decision.mix(|_| true).is_some_and(|mix| of_the_kind(&mix) >= PLAUSIBLE) {
        return decision.hands.iter().map(|play| of_the_kind(&play.strategy)).collect();
    }
    let rank = ranks(&decision.range(), &decision.opponent, board);
    let typical = |play: &HandPlay| match kind {
        ActionKind::Bet | ActionKind::Raise if rank(play.hand) < 1.0 - STRONG_HANDS => TYPICAL_BLUFFS,
        ActionKind::Call => rank(play.hand),
        _ => 1.0,
    };
    decision.hands.iter().map(typical).collect()
}

/// For each hand, its share of the times that a player strays into this action.
fn straying(decision: &Decision, action: usize, board: &Board) -> Vec<f32> {
    let shares = |factors: Vec<f32>| {
        let weights: Vec<_> = decision.hands.iter().zip(factors).map(|(play, it)| play.reach * it).collect();
        let total = weights.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        weights.into_iter().map(move |weight| weight / total)
    };
    let pairs = shares(by_loss(decision, action)).zip(shares(typical(decision, action, board)));
    pairs.map(|(by_loss, typical)| BY_LOSS * by_loss + (1.0 - BY_LOSS) * typical).collect()
}

/// The weight with which each hand takes an action, made up to the `least` share of the range.
pub(crate) fn taking(decision: &Decision, action: usize, least: f32, board: &Board) -> Vec<(Combo, f32)> {
    let mut weights: Vec<_> =
        decision.hands.iter().map(|play| (play.hand, play.reach * play.strategy[action])).collect();
    let combos: f32 = decision.hands.iter().map(|play| play.reach).sum();
    let lacking = least * combos - weights.iter().map(|(_, weight)| weight).sum::<f32>();
    if lacking > 0.0 {
        for ((_, weight), share) in weights.iter_mut().zip(straying(decision, action, board)) {
            *weight += lacking * share;
        }
    }
    weights
}

/// The hands that fit the board, scaled so that the commonest has weight 1.
pub(crate) fn scaled_up(weights: &[(Combo, f32)], board: &Board) -> Range {
    let live = || weights.iter().filter(|(hand, weight)| *weight > 0.0 && !hand.set().overlaps(board.set()));
    let most = live().map(|&(_, weight)| weight).fold(0.0, f32::max);
    live().map(|&(hand, weight)| (hand, weight / most)).collect()
}

/// The same, rounded.
pub(crate) fn rescaled(weights: &[(Combo, f32)], board: &Board) -> Range {
    let rounded = |(hand, weight): (Combo, f32)| (hand, (weight * WEIGHT_STEPS).round() / WEIGHT_STEPS);
    scaled_up(weights, board).iter().map(rounded).collect()
}

#[cfg(test)]
mod tests {
    use drill_solver::{Action, Player};

    use super::*;

    fn river() -> Board {
        "9s7c4s3c2h".parse().unwrap()
    }

    /// Three hands that always check. A bet of the pot of 50 would lose them 4, 2 and 0 chips.
    fn never_betting() -> Decision {
        let mut decision = Decision::new(Player::Oop, 50, 500);
        decision.actions =
            vec![Action { kind: ActionKind::Check, amount: 0 }, Action { kind: ActionKind::Bet, amount: 50 }];
        let play = |(hand, ev): (&str, f32)| {
            HandPlay::new(hand.parse().unwrap(), 1.0, vec![1.0, 0.0], vec![9.0, ev])
        };
        decision.hands = [("AhAd", 5.0), ("QhQd", 7.0), ("ThTd", 9.0)].map(play).to_vec();
        decision.opponent = "KK,JJ".parse().unwrap();
        decision
    }

    #[test]
    fn a_bet_that_is_never_made_goes_to_the_strongest_hands_and_to_those_that_lose_least() {
        let weights = taking(&never_betting(), 1, 0.1, &river());
        for ((_, weight), (sevenths, twelfths)) in
            weights.into_iter().zip([(1.0, 10.0), (2.0, 1.0), (4.0, 1.0)])
        {
            assert!((weight - 0.3 * (0.4 * sevenths / 7.0 + 0.6 * twelfths / 12.0)).abs() < 1e-6, "{weight}");
        }
    }

    #[test]
    fn a_usual_action_is_narrowed_by_the_solver_alone() {
        assert!(taking(&never_betting(), 0, 0.1, &river()).iter().all(|&(_, weight)| weight == 1.0));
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
