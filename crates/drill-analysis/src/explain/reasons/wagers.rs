//! The reasons for and against a bet or raise.

use drill_core::{ActionKind, Percent, Phrase, phrase};

use super::causes::Point;
use super::{Argument, Reasons};
use crate::Concept;
use crate::explain::gap::{Cause, Gap};
use crate::explain::reply::{BLUFF_EQUITY, FEW, Reply, VALUE_EQUITY};

const MOST_REASONS: usize = 2;
/// A wager errs by its size where a smaller one loses at most this share of what it does.
const BY_ITS_SIZE: f32 = 0.3;
/// Value is thin under this equity when called.
const THIN: f32 = 0.58;
/// A bet is pointless as a bluff where hero already beats this share of the hands that fold.
const BEATS_THE_FOLDS: f32 = 0.6;
/// Nobody means a bet as a bluff with a made hand that has this equity.
const TOO_GOOD_TO_BLUFF: f32 = 0.3;

/// What a bet is for, and what is said where it is made and where it is missed.
fn purpose_in_words(concept: Concept, is_thin: bool) -> Option<[Phrase; 2]> {
    let (key, words) = match concept {
        Concept::Value if is_thin => ("purpose.thin-value", "thin value"),
        Concept::Value => ("purpose.value", "value"),
        Concept::Protection => ("purpose.protection", "protection"),
        Concept::SemiBluff => ("purpose.semi-bluff", "a semi-bluff"),
        Concept::Bluff => ("purpose.bluff", "a bluff"),
        _ => return None,
    };
    let purpose = || phrase!(key, words);
    let made = match concept {
        Concept::Value | Concept::Protection => {
            phrase!("purpose.is-for", "This is for {purpose}.", purpose = purpose())
        }
        _ => phrase!("purpose.is", "This is {purpose}.", purpose = purpose()),
    };
    Some([made, phrase!("purpose.missed", "It misses {purpose}.", purpose = purpose())])
}

impl Reasons<'_> {
    pub(super) fn gap(&self, one: usize, other: usize) -> Option<(Gap, Reply)> {
        let bold = one.max(other);
        let reply = self.reply(bold)?;
        Some((Gap::new(self.explainer, &self.rivals, bold, one.min(other))?, reply))
    }

    /// The chips that the action adds to the pot.
    fn risk(&self, action: usize) -> u32 {
        self.action(action).amount - self.explainer.node.round.seats[self.explainer.decision().player].bet
    }

    /// The usual name for a cause, where the hand's equity when called fits it.
    fn purpose(&self, point: &Point, reply: &Reply) -> Option<Concept> {
        let when_called = reply.goes_on;
        let is_ahead = when_called.equity >= VALUE_EQUITY && when_called.worse > when_called.better;
        match point.cause {
            Cause::WorseCall | Cause::Raises | Cause::LaterStreets if is_ahead => Some(Concept::Value),
            Cause::BetterFold | Cause::BetterCall if self.is_drawing() && !is_ahead => {
                Some(Concept::SemiBluff)
            }
            Cause::BetterFold if when_called.equity < BLUFF_EQUITY && reply.folds.worse < BEATS_THE_FOLDS => {
                Some(Concept::Bluff)
            }
            Cause::EquityDenied if self.range.worse > 0.5 && self.explainer.has_showdown_value() => {
                Some(Concept::Protection)
            }
            _ => None,
        }
    }

    fn folds_and_price(&self, gap: &Gap, reply: &Reply) -> Phrase {
        phrase!(
            "bet.folds-and-price",
            "{wager} gets {folds} folds, where a bluff with no equity needs {needs} to break even.",
            wager = self.doing(gap.bold),
            folds = Percent(reply.folds.share),
            needs = Percent(self.explainer.break_even(self.risk(gap.bold)))
        )
    }

    /// What a draw or a bluff has to add to the first reason.
    fn backing(&self, purpose: Option<Concept>, gap: &Gap, reply: &Reply) -> Option<Phrase> {
        let (when_called, when) = reply.opposition();
        if purpose == Some(Concept::SemiBluff)
            || self.is_drawing() && self.explainer.holding.draws.is_strong()
        {
            return Some(phrase!(
                "bet.draw",
                "With {outs} cards to complete your draw, you have {equity} equity {when}.",
                outs = self.outs(),
                equity = Percent(when_called.equity),
                when
            ));
        }
        match purpose? {
            Concept::Bluff if self.is_river() => Some(phrase!(
                "bet.little-to-lose",
                "At a showdown your hand {standing}.",
                standing = self.standing()
            )),
            Concept::Bluff if reply.folds.share >= self.explainer.break_even(self.risk(gap.bold)) => {
                Some(self.folds_and_price(gap, reply))
            }
            _ => None,
        }
    }

    /// The case for a wager against a passive action. `is_missed` is whether it explains that action.
    fn say_its_gains(&self, wager: usize, passive: usize, is_missed: bool, reason: &mut Argument) {
        let Some((gap, reply)) = self.gap(wager, passive) else { return };
        let mut points = self.points(&gap, true);
        // The cause that gives the wager its name leads, and value is told by the calls first.
        points.sort_by_key(|point| (self.purpose(point, &reply).is_none(), point.cause == Cause::Raises));
        let purpose = points.first().and_then(|point| self.purpose(point, &reply));
        let words = purpose.and_then(|purpose| purpose_in_words(purpose, reply.goes_on.equity < THIN));
        reason.sentences.extend(words.map(|[made, missed]| if is_missed { missed } else { made }));
        reason.teach(purpose.unwrap_or(Concept::Price));

        let mut points = points.into_iter().map(|point| point.sentence);
        let first = points.next();
        let is_a_bluff = matches!(purpose, Some(Concept::Bluff | Concept::SemiBluff));
        let blockers = is_a_bluff.then(|| self.fold_blockers(&gap, &reply, true, reason)).flatten();
        let of_the_range = self.whole_range(wager).filter(|_| purpose != Some(Concept::Value));
        let sentences = [first, blockers, of_the_range, self.backing(purpose, &gap, &reply)];
        reason.sentences.extend(sentences.into_iter().flatten().chain(points).take(MOST_REASONS));
    }

    /// The case against the bolder of two actions, in at most this many sentences.
    pub(super) fn say_its_costs(&self, (gap, reply): &(Gap, Reply), most: usize, reason: &mut Argument) {
        let points = self.points(gap, false);
        let is_outgunned =
            points.first().is_some_and(|it| matches!(it.cause, Cause::BetterCall | Cause::Raises));
        let is_about_size = self.action(gap.meek).kind.is_aggressive();
        let is_weak = reply.goes_on.equity < BLUFF_EQUITY;
        let is_meant_for_value = self.explainer.has_showdown_value() && self.equity() >= TOO_GOOD_TO_BLUFF;
        let could_show_down =
            self.action(gap.meek).kind != ActionKind::Fold && reply.goes_on.equity < VALUE_EQUITY;
        let for_too_little = match reply.folds {
            _ if !is_outgunned => None,
            _ if is_about_size => self.reply(gap.meek).filter(|_| is_weak).map(|smaller| {
                phrase!(
                    "size.folds",
                    "{other} risks {saving} less, and gets {folds} folds to this size's {its}.",
                    other = self.doing(gap.meek),
                    saving = self.explainer.bb(self.risk(gap.bold) - self.risk(gap.meek)),
                    folds = Percent(smaller.folds.share),
                    its = Percent(reply.folds.share)
                )
            }),
            folds if could_show_down && folds.share >= FEW && folds.worse >= BEATS_THE_FOLDS => {
                Some(phrase!(
                    "bet.folds-out-worse",
                    "You already beat {share} of the hands that fold.",
                    share = Percent(folds.worse)
                ))
            }
            _ if is_weak && !is_meant_for_value && self.outs() == 0 => Some(self.folds_and_price(gap, reply)),
            _ => None,
        };
        let mut points = points.into_iter().map(|point| point.sentence);
        let first = points.next();
        let is_a_bluff = is_weak
            && !is_meant_for_value
            && is_outgunned
            && !is_about_size
            && reply.folds.worse < BEATS_THE_FOLDS;
        let blockers = is_a_bluff.then(|| self.fold_blockers(gap, reply, false, reason)).flatten();
        let (when_called, when) = reply.opposition();
        let equity = (when_called.equity < VALUE_EQUITY).then(|| {
            phrase!(
                "bet.equity-when-called",
                "{wager} leaves you {equity} equity {when}.",
                wager = self.doing(gap.bold),
                equity = Percent(when_called.equity),
                when
            )
        });
        // Better hands call any bluff, so its folds are what matters.
        let sentences = match is_a_bluff && self.outs() == 0 {
            true => [for_too_little, blockers, first, None],
            false => [first, blockers, for_too_little, equity],
        };
        reason.sentences.extend(sentences.into_iter().flatten().chain(points).take(most));
    }

    pub(super) fn for_a_wager(&self, wager: usize, reason: &mut Argument) {
        self.say_its_gains(
            wager,
            self.explainer.best_of(false).expect("a player can check or fold"),
            false,
            reason,
        );
    }

    /// What a passive action gives up, where the best option is a wager.
    pub(super) fn say_what_is_missed(&self, passive: usize, reason: &mut Argument) {
        self.say_its_gains(self.best, passive, true, reason);
    }

    pub(super) fn against_a_wager(&self, wager: usize, reason: &mut Argument) {
        let loss = |action| self.ev(self.best) - self.ev(action);
        let does_well = |&action: &usize| {
            self.action(action).kind.is_aggressive() && loss(action) <= BY_ITS_SIZE * loss(wager)
        };
        let smaller = (0..wager).filter(does_well).min_by(|&one, &other| loss(one).total_cmp(&loss(other)));
        let Some(weighed) = self.gap(wager, smaller.unwrap_or(self.best)) else { return };
        if weighed.0.bold == wager {
            reason.sentences.extend(smaller.map(|_| phrase!("size.too-large", "It is too large.")));
            self.say_its_costs(&weighed, MOST_REASONS, reason);
            return reason.sentences.extend(self.whole_range(0).filter(|_| weighed.0.meek == 0));
        }
        reason.say(phrase!("size.too-small", "It is too small."));
        reason.sentences.extend(self.points(&weighed.0, true).into_iter().map(|point| point.sentence));
    }
}
