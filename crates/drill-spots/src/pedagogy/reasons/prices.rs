//! The reasons for and against a call or a fold.

use drill_core::{ActionKind, Percent};
use drill_eval::required_equity;

use super::{BLOCKER_EFFECT, LEAST_EQUITY_TO_REALISE, Reason, Reasons, STRONG};
use crate::Concept;
use crate::narration::Worth;
use crate::pedagogy::reply::FEW;
use crate::pedagogy::rivals::cards_to_lead;

/// An equity this near to the price is level with it.
const LEVEL: f32 = 0.01;

impl Reasons<'_> {
    fn call(&self) -> usize {
        let actions = &self.subject.decision().actions;
        actions.iter().position(|action| action.kind == ActionKind::Call).expect("a bet can be called")
    }

    fn cost(&self) -> u32 {
        self.action(self.call()).amount
    }

    fn price(&self) -> f32 {
        required_equity(self.cost(), self.pot())
    }

    /// The equity that would make a call worth what it is, were there no more betting.
    fn effective_equity(&self) -> f32 {
        (self.ev(self.call()) + self.cost() as f32).max(0.0) / (self.pot() + self.cost()) as f32
    }

    /// Whether later bets change what the equity is worth by enough to tell.
    fn later_bets_matter(&self) -> bool {
        !self.is_river()
            && self.equity >= LEAST_EQUITY_TO_REALISE
            && (self.effective_equity() - self.equity).abs() >= LEVEL
    }

    fn say_realisation(&self, reason: &mut Reason) {
        let decides = (self.effective_equity() >= self.price()) != (self.equity >= self.price());
        if !self.later_bets_matter() || !(self.has_finer_points || decides) {
            return;
        }
        let realised = Percent(self.effective_equity() / self.equity);
        let like = Percent(self.effective_equity());
        reason.say(if self.effective_equity() > self.equity && self.effective_equity() >= STRONG {
            format!("With what it wins from later bets, a call realises {realised} of that equity.")
        } else if self.effective_equity() > self.equity {
            format!("With what it wins from later bets, a call realises {realised} of that equity, which is like having {like}.")
        } else {
            let seat = if self.is_in_position() { "With bets to come" } else { "Out of position with bets to come" };
            format!("{seat}, a call realises {realised} of that equity, which is like having {like}.")
        });
    }

    /// Where the hand stands, and if it is behind, what can change that.
    fn say_prospects(&self, reason: &mut Reason) {
        if self.is_river() || self.range.better <= 0.5 {
            return reason.say(format!("Your hand {}.", self.standing()));
        }
        let board = self.subject.game().board;
        let (leading, unseen) =
            cards_to_lead(self.subject.play.hand, board, &self.subject.decision().opponent);
        let behind = format!("You are behind {} of {}'s range now", Percent(self.range.better), self.villain);
        reason.say(match leading {
            0 => format!("{behind}, and no next card puts you ahead of most of it."),
            _ => format!("{behind}, and {leading} of the {unseen} next cards put you ahead of most of it."),
        });
    }

    /// On the river, tells of blockers where they favour, or disfavour, a call.
    fn say_call_blockers(&self, favours_calling: bool, reason: &mut Reason) {
        if !self.is_river() || !self.has_finer_points {
            return;
        }
        let board = &self.subject.game().board;
        let range = self.subject.decision().opponent.without(board.set());
        let better =
            range.scaled(|hand| f32::from(board.strength(hand) > Some(self.subject.holding.strength)));
        let unblocked = (better.total_weight() / range.total_weight()) as f32;
        let fewer_better = unblocked - self.range.better;
        let effect = if favours_calling { fewer_better } else { -fewer_better };
        let blocked = if favours_calling { "beat you" } else { "do not beat you" };
        if effect >= BLOCKER_EFFECT {
            reason.say(format!(
                "Your cards block hands that {blocked}: you lose to {} of the range, and would lose to {} without that.",
                Percent(self.range.better),
                Percent(unblocked)
            ));
            reason.teach(Concept::Blockers);
        }
    }

    fn say_price(&self, reason: &mut Reason) {
        let has = Percent(self.equity);
        let needs = Percent(self.price());
        reason.say(match self.equity - self.price() {
            margin if margin <= -LEVEL => {
                format!("You have {has} equity, short of the {needs} that a call needs.")
            }
            LEVEL.. => format!("You have {has} equity, and a call needs {needs}."),
            _ => format!("You have {has} equity, about level with the {needs} that a call needs."),
        });
    }

    fn say_odds(&self, reason: &mut Reason) {
        reason.say(format!(
            "You pay {} to win {}, which needs {} equity, and you have {}.",
            self.subject.bb(self.cost()),
            self.subject.bb(self.pot()),
            Percent(self.price()),
            Percent(self.equity)
        ));
    }

    pub(super) fn for_folding(&self, reason: &mut Reason) {
        reason.teach(Concept::Price);
        let is_short = self.equity <= self.price() - LEVEL;
        let realises_less = self.later_bets_matter() && self.effective_equity() < self.equity;
        if self.range.better > 0.5 {
            self.say_prospects(reason);
        }
        if realises_less && self.equity >= self.price() + LEVEL {
            reason.say(format!(
                "Your {} equity would cover the {} that a call needs if the betting ended here.",
                Percent(self.equity),
                Percent(self.price())
            ));
        } else {
            self.say_price(reason);
        }
        if realises_less {
            self.say_realisation(reason);
        }
        if !is_short && self.subject.worth(self.ev(self.call())) > Worth::ZERO {
            reason
                .say(format!("That leaves a call worth only {}.", self.subject.worth(self.ev(self.call()))));
        }
        self.say_call_blockers(false, reason);
    }

    pub(super) fn against_folding(&self, reason: &mut Reason) {
        let has = Percent(self.equity);
        let needs = Percent(self.price());
        if self.ev(self.call()) <= 0.0 {
            return self.say_what_is_missed(reason);
        }
        if self.equity < self.price() + LEVEL {
            reason.say(format!(
                "Even with {has} equity against a price of {needs}, a call earns {}.",
                self.subject.worth(self.ev(self.call()))
            ));
            self.say_realisation(reason);
        } else if self.range.worse > 0.5 {
            reason.say(format!("A fold throws away a hand that {}.", self.standing()));
            self.say_price(reason);
        } else if self.outs() > 0 {
            reason.say(format!(
                "A fold throws away a draw that {} cards complete, with {has} equity where a call needs {needs}.",
                self.outs()
            ));
        } else {
            reason.say(format!("A fold gives up {has} equity when a call needs only {needs}."));
            self.say_prospects(reason);
        }
        if self.ev(self.call()) < self.ev(self.best) / 2.0 {
            self.say_what_is_missed(reason);
        }
    }

    pub(super) fn for_calling(&self, reason: &mut Reason) {
        self.say_odds(reason);
        self.say_realisation(reason);
        if self.equity >= STRONG && !self.is_river() {
            reason.say(format!("A call keeps worse hands in: yours {}.", self.standing()));
            reason.teach(Concept::SlowPlay);
        } else {
            if self.is_river() && self.equity < self.price() {
                reason.say("That is close enough for a call and a fold to be worth about the same.");
            }
            self.say_prospects(reason);
        }
        if self.is_river() && self.range.better > 0.5 && self.range.worse >= FEW {
            reason.teach(Concept::BluffCatching);
        }
        reason.teach(Concept::Price);
        self.say_call_blockers(true, reason);
    }

    pub(super) fn against_calling(&self, reason: &mut Reason) {
        if self.ev(self.call()) > 0.0 {
            reason.say(format!(
                "A call earns {}, but a raise earns more.",
                self.subject.worth(self.ev(self.call()))
            ));
        } else {
            self.say_odds(reason);
            if self.effective_equity() < self.equity {
                self.say_realisation(reason);
            } else if self.later_bets_matter() {
                reason.say(format!(
                    "Even with what it wins from later bets, that is like having only {}.",
                    Percent(self.effective_equity())
                ));
            }
            self.say_call_blockers(false, reason);
        }
        self.say_what_is_missed(reason);
    }
}
