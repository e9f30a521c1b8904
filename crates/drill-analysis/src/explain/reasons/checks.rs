//! The reasons for a check.

use drill_core::{Percent, Phrase, phrase};

use super::{Argument, Reasons};
use crate::Concept;
use crate::explain::gap::Cause;

/// Under this equity a check with no draw gives up.
const WEAK: f32 = 0.25;
/// The same for a hand with no pair, unless it beats as much of the range.
const WEAK_WITH_NOTHING: f32 = 0.38;
/// From this equity a check that keeps worse hands in is a trap.
const TRAPS: f32 = 0.72;

impl Reasons<'_> {
    /// What the check is for. `first` is its main cause.
    fn kind_of_check(&self, first: Option<Cause>) -> (Concept, Phrase) {
        let is_drawing = self.is_drawing();
        let with_outs = |key, template| phrase!(key, template, outs = self.outs());
        let with_standing = |key, template| phrase!(key, template, standing = self.standing());
        let is_weak = self.equity()
            < if !self.explainer.holding.is_unpaired() || self.range.worse >= WEAK_WITH_NOTHING {
                WEAK
            } else {
                WEAK_WITH_NOTHING
            };
        if self.is_river() && self.is_in_position() {
            let concept = if is_weak { Concept::GivingUp } else { Concept::ShowdownValue };
            (
                concept,
                with_standing("check.showdown", "A check goes to a showdown, where your hand {standing}."),
            )
        } else if is_drawing && self.is_in_position() {
            (
                Concept::FreeCard,
                with_outs(
                    "check.free-card",
                    "A check takes a free card, and {outs} cards complete your draw.",
                ),
            )
        } else if is_drawing {
            let template = "A check keeps the pot small while you draw, and {outs} cards complete your draw.";
            (Concept::PotControl, with_outs("check.draws-in-a-small-pot", template))
        } else if self.equity() >= TRAPS && first == Some(Cause::WorseFold) {
            (
                Concept::SlowPlay,
                with_standing("check.traps", "A check keeps worse hands in: yours {standing}."),
            )
        } else if is_weak {
            let template = "A check puts no more chips behind a hand with {equity} equity.";
            (Concept::GivingUp, phrase!("check.gives-up", template, equity = Percent(self.equity())))
        } else if self.is_river() {
            let template = "A check heads for a showdown with a hand that {standing}.";
            (Concept::ShowdownValue, with_standing("check.heads-for-a-showdown", template))
        } else {
            let template = "A check keeps the pot small with a hand that {standing}.";
            (Concept::PotControl, with_standing("check.controls-the-pot", template))
        }
    }

    pub(super) fn for_checking(&self, check: usize, reason: &mut Argument) {
        let weighed = self.explainer.best_of(true).and_then(|bet| self.gap(bet, check));
        let first = weighed.as_ref().and_then(|(gap, _)| Some(self.points(gap, false).first()?.cause));
        let (concept, what_it_does) = self.kind_of_check(first);
        reason.teach(concept);
        let of_the_range = self.whole_range(check);
        let most = if of_the_range.is_none() && self.has_finer_points { 2 } else { 1 };
        reason.sentences.extend(of_the_range.into_iter().chain([what_it_does]));
        if let Some(weighed) = &weighed {
            self.say_its_costs(weighed, most, reason);
        }
    }
}
