//! How villain answers a bet or raise.

use drill_core::{ActionKind, Phrase, phrase};
use drill_eval::Range;
use drill_solver::Decision;

use super::rivals::{Part, Rivals};

/// A share of villain's range that is too small to be the point of a bet.
pub(super) const FEW: f32 = 0.05;
/// A share under this rounds to nothing.
const NEGLIGIBLE: f32 = 0.005;
/// A bet for value has this much equity when called, so that a call by chopping hands is no value.
pub(super) const VALUE_EQUITY: f32 = 0.52;
/// A bluff has less equity than this when called.
pub(super) const BLUFF_EQUITY: f32 = 0.4;

/// Villain's range by what it does, given hero's cards.
pub(super) struct Reply {
    pub(super) folds: Part,
    calls: Part,
    raises: Part,
    /// The calls and raises together.
    pub(super) goes_on: Part,
    /// The share that folds, were hero's cards unknown.
    pub(super) folds_unblocked: f32,
}

/// How often each hand takes an action of one of these kinds.
pub(super) fn taking(decision: &Decision, kinds: &[ActionKind]) -> Range {
    let share = |strategy: &[f32]| {
        let taken = decision.actions.iter().zip(strategy).filter(|(action, _)| kinds.contains(&action.kind));
        taken.map(|(_, share)| share).sum::<f32>().min(1.0)
    };
    decision.hands.iter().map(|play| (play.hand, share(&play.strategy))).collect()
}

impl Reply {
    pub(super) fn new(reply: &Decision, rivals: &Rivals) -> Self {
        let part = |kinds: &[ActionKind]| {
            let shares = taking(reply, kinds);
            rivals.part(|hand| shares.weight(hand))
        };
        let fold = reply.actions.iter().position(|action| action.kind == ActionKind::Fold);
        Self {
            folds: part(&[ActionKind::Fold]),
            calls: part(&[ActionKind::Call]),
            raises: part(&[ActionKind::Raise]),
            goes_on: part(&[ActionKind::Call, ActionKind::Raise]),
            folds_unblocked: fold.zip(reply.mix(|_| true)).map_or(0.0, |(fold, mix)| mix[fold]),
        }
    }

    /// The hands that hero is up against when the bet is not folded to, and the words for that. The raises
    /// are always among them, since the calls alone would flatter the bet.
    pub(super) fn opposition(&self) -> (Part, Phrase) {
        let when = match self.raises.share >= NEGLIGIBLE.min(self.calls.share) {
            true => phrase!("when.called-or-raised", "when called or raised"),
            false => phrase!("when.called", "when called"),
        };
        (self.goes_on, when)
    }
}
