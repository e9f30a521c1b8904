//! How villain answers a bet or raise, and what that makes of it.

use drill_core::{ActionKind, Phrase, phrase};
use drill_eval::Range;
use drill_solver::Decision;

use super::rivals::{Part, Rivals};
use crate::Concept;

/// A share of villain's range that is too small to be the point of a bet.
pub(super) const FEW: f32 = 0.05;
/// A share under this rounds to nothing.
pub(super) const NEGLIGIBLE: f32 = 0.005;
/// From this equity when called, a draw is no bluff of any kind.
const BIG_DRAW_EQUITY: f32 = 0.55;
/// A bet for value has this much equity when called, so that a call by chopping hands is no value.
pub(super) const VALUE_EQUITY: f32 = 0.52;
/// In a bluff, at least this share of the hands that fold are no worse than hero's.
const BLUFFED_OUT: f32 = 0.3;
/// A bluff has less equity than this when called.
pub(super) const BLUFF_EQUITY: f32 = 0.4;
/// Protection folds out this share of the range, with this much equity, and keeps this much when called.
const PROTECTION_FOLDS: f32 = 0.15;
const PROTECTION_DENIES: f32 = 0.08;
const PROTECTION_EQUITY: f32 = 0.2;

/// Villain's range by what it does, given hero's cards.
pub(super) struct Reply {
    pub(super) folds: Part,
    pub(super) calls: Part,
    pub(super) raises: Part,
    /// The calls and raises together.
    goes_on: Part,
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

    pub(super) fn continues(&self) -> f32 {
        self.goes_on.share
    }

    /// The share of the whole range that beats or ties hero now, and folds.
    pub(super) fn better_folds(&self) -> f32 {
        self.folds.share * (self.folds.better + self.folds.tied)
    }

    /// What the bet is for, where the numbers fit one of the usual names.
    pub(super) fn purpose(&self, has_draw: bool, is_river: bool) -> Option<Concept> {
        let (opposition, _) = self.opposition();
        let folds_out_better = self.better_folds() >= FEW;
        if opposition.equity >= VALUE_EQUITY && opposition.worse > opposition.better {
            Some(Concept::Value)
        } else if folds_out_better && has_draw && opposition.equity < BIG_DRAW_EQUITY {
            Some(Concept::SemiBluff)
        } else if folds_out_better
            && 1.0 - self.folds.worse >= BLUFFED_OUT
            && opposition.equity < BLUFF_EQUITY
        {
            Some(Concept::Bluff)
        } else if !is_river
            && self.folds.share >= PROTECTION_FOLDS
            && self.folds.worse > 1.0 - BLUFFED_OUT
            && 1.0 - self.folds.equity >= PROTECTION_DENIES
            && opposition.equity >= PROTECTION_EQUITY
        {
            Some(Concept::Protection)
        } else {
            None
        }
    }
}
