//! The reasons for and against a check.

use drill_core::{ActionKind, Grade, Percent, phrase};

use super::{Argument, LEAST_EQUITY_TO_REALISE, Reasons, STRONG};
use crate::Concept;
use crate::explain::reply::{FEW, taking};

/// From this equity a hand is a clear favourite.
const FAVOURITE: f32 = 0.65;
/// Under this equity a check with no draw gives up.
const WEAK: f32 = 0.25;
/// So does a check of a hand with less than this, that realises less than `BARELY_REALISED` of it.
const MIDDLING: f32 = 0.4;
const BARELY_REALISED: f32 = 0.4;
/// A hand that realises less of its equity than this has a cost to show for a check.
const POORLY_REALISED: f32 = 0.8;

impl Reasons<'_> {
    /// How often villain bets after a check. `None` where hero cannot check, or a check ends the street.
    pub(super) fn bets_after_a_check(&self) -> Option<f32> {
        let actions = &self.explainer.decision().actions;
        let check = actions.iter().position(|action| action.kind == ActionKind::Check)?;
        let bets = taking(self.explainer.reply(check)?, &[ActionKind::Bet]);
        Some(self.rivals.part(|hand| bets.weight(hand)).share)
    }

    fn ends_the_hand(&self) -> bool {
        self.is_river() && self.is_in_position()
    }

    /// What the check is worth, over what the hand would take from this pot with no more betting.
    fn realised_by_checking(&self, check: usize) -> Option<f32> {
        let is_telling = !self.ends_the_hand() && self.equity >= LEAST_EQUITY_TO_REALISE;
        is_telling.then(|| self.ev(check).max(0.0) / (self.equity * self.pot() as f32))
    }

    fn say_showdown(&self, reason: &mut Argument) {
        reason.say(
            self.with_standing("check.showdown", "A check goes to a showdown, where your hand {standing}."),
        );
    }

    pub(super) fn for_checking(&self, check: usize, reason: &mut Argument) {
        let equity = Percent(self.equity);
        let realised = self.realised_by_checking(check);
        let is_drawing = self.outs() > 0 && self.range.worse < 0.5;
        // A favourite that collects more than its equity is growing the pot, not controlling it.
        let gains_from_bets = self.equity >= FAVOURITE
            && self.range.worse > 0.5
            && realised.is_some_and(|realised| realised > 1.0 + FEW);
        let is_a_trap = self.equity >= STRONG || gains_from_bets;
        if self.ends_the_hand() {
            self.say_showdown(reason);
            reason.teach(if self.equity < WEAK { Concept::GivingUp } else { Concept::ShowdownValue });
        } else if is_drawing && self.is_in_position() {
            reason.say(phrase!(
                "check.free-card",
                "A check takes a free card, and {outs} cards complete your draw.",
                outs = self.outs()
            ));
            reason.teach(Concept::FreeCard);
        } else if is_drawing {
            reason.say(phrase!(
                "check.draws-in-a-small-pot",
                "A check keeps the pot small while you draw, and {outs} cards complete your draw.",
                outs = self.outs()
            ));
            reason.teach(Concept::PotControl);
        } else if is_a_trap {
            reason.say(self.with_standing("check.traps", "A check keeps worse hands in: yours {standing}."));
            reason.teach(Concept::SlowPlay);
        } else if let Some(realised) =
            realised.filter(|&it| (WEAK..MIDDLING).contains(&self.equity) && it < BARELY_REALISED)
        {
            reason.say(phrase!(
                "check.realises-little",
                "The hand has {equity} equity but will realise only {realised} of it, and a check \
                 puts no more chips behind it.",
                equity,
                realised = Percent(realised)
            ));
            reason.teach(Concept::GivingUp);
        } else if self.equity >= WEAK && self.is_river() {
            reason.say(self.with_standing(
                "check.heads-for-a-showdown",
                "A check heads for a showdown with a hand that {standing}.",
            ));
            reason.teach(Concept::ShowdownValue);
        } else if self.equity >= WEAK {
            reason.say(self.with_standing(
                "check.controls-the-pot",
                "A check keeps the pot small with a hand that {standing}.",
            ));
            reason.teach(Concept::PotControl);
        } else {
            reason.say(phrase!(
                "check.gives-up",
                "A check puts no more chips behind a hand with {equity} equity.",
                equity
            ));
            reason.teach(Concept::GivingUp);
        }
        if let Some(bets) = self.bets_after_a_check().filter(|&bets| is_a_trap && bets >= FEW) {
            reason.say(phrase!(
                "check.induces",
                "{villain} then bets {bets} of the time.",
                villain = self.villain,
                bets = Percent(bets)
            ));
        }
        match realised.filter(|_| self.has_finer_points) {
            Some(realised) if realised > 1.0 + FEW => reason.say(phrase!(
                "check.collects-more",
                "With what it wins from later bets, the hand collects {realised} of what its \
                 {equity} equity would suggest.",
                realised = Percent(realised),
                equity
            )),
            Some(realised) if realised >= BARELY_REALISED => {
                reason.say(phrase!(
                    "check.collects",
                    "This way the hand collects {realised} of what its {equity} equity would suggest.",
                    realised = Percent(realised),
                    equity
                ));
            }
            _ => {}
        }
        self.say_what_a_bet_lacks(check, reason);
    }

    /// Of the bets on offer, takes the one that is worth most, where even that is a mistake.
    fn say_what_a_bet_lacks(&self, check: usize, reason: &mut Argument) {
        let bets = self.shown.iter().copied().filter(|&action| action != check);
        let Some(bet) = bets.max_by(|&one, &other| self.ev(one).total_cmp(&self.ev(other))) else { return };
        let Some(reply) = self.reply(bet).filter(|_| {
            check == self.best
                && self.explainer.node.grade(self.explainer.play, bet, self.best) == Grade::Mistake
        }) else {
            return;
        };
        let (opposition, when) = reply.opposition();
        if opposition.equity < 0.5 && self.equity >= WEAK && opposition.equity + FEW <= self.equity {
            reason.say(phrase!(
                "check.bet-lacks",
                "{bet} would leave you {equity} equity {when}.",
                bet = self.doing(bet),
                equity = Percent(opposition.equity),
                when
            ));
        }
    }

    pub(super) fn against_checking(&self, check: usize, reason: &mut Argument) {
        if self.ends_the_hand() {
            self.say_showdown(reason);
        } else if let Some(realised) = self.realised_by_checking(check).filter(|&it| it < POORLY_REALISED) {
            reason.say(phrase!(
                "check.collects-little",
                "After a check the hand collects only {realised} of what its {equity} equity would suggest.",
                realised = Percent(realised),
                equity = Percent(self.equity)
            ));
        } else if let Some(bets) = self.bets_after_a_check().filter(|_| self.equity >= 0.5) {
            reason.say(phrase!(
                "check.checked-behind",
                "After a check, {villain} checks behind {checks} of the time.",
                villain = self.villain,
                checks = Percent(1.0 - bets)
            ));
        } else if self.is_in_position() && self.range.worse > 0.5 {
            reason.say(phrase!(
                "check.gives-a-card",
                "A check gives {villain} a free card.",
                villain = self.villain
            ));
        } else {
            reason.say(phrase!("check.no-folds", "A check cannot win the pot at once."));
        }
        self.say_what_is_missed(reason);
    }
}
