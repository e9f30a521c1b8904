//! The reasons for and against a call or a fold.

use drill_core::{ActionKind, Percent, phrase};

use super::{Argument, BLOCKER_EFFECT, LEAST_EQUITY_TO_REALISE, Reasons, STRONG};
use crate::Concept;
use crate::explain::reply::FEW;
use crate::explain::rivals::cards_to_lead;
use crate::narration::Worth;

/// An equity this near to the price is level with it.
const LEVEL: f32 = 0.01;

impl Reasons<'_> {
    fn call(&self) -> usize {
        let actions = &self.explainer.decision().actions;
        actions.iter().position(|action| action.kind == ActionKind::Call).expect("a bet can be called")
    }

    fn cost(&self) -> u32 {
        self.action(self.call()).amount
    }

    fn price(&self) -> f32 {
        self.explainer.break_even(self.cost())
    }

    /// The equity that would make a call worth what it is, were there no more betting.
    fn effective_equity(&self) -> f32 {
        let [gain, loss] = self.explainer.game().gain_and_loss(self.explainer.decision(), self.cost());
        (self.ev(self.call()) + loss).max(0.0) / (gain + loss).max(f32::MIN_POSITIVE)
    }

    /// Whether later bets change what the equity is worth by enough to tell.
    fn later_bets_matter(&self) -> bool {
        !self.is_river()
            && self.equity >= LEAST_EQUITY_TO_REALISE
            && (self.effective_equity() - self.equity).abs() >= LEVEL
    }

    fn say_realisation(&self, reason: &mut Argument) {
        let decides = (self.effective_equity() >= self.price()) != (self.equity >= self.price());
        if !self.later_bets_matter() || !(self.has_finer_points || decides) {
            return;
        }
        let realised = Percent(self.effective_equity() / self.equity);
        let like = Percent(self.effective_equity());
        reason.say(if self.effective_equity() > self.equity && self.effective_equity() >= STRONG {
            phrase!(
                "call.realises-more",
                "With what it wins from later bets, a call realises {realised} of that equity.",
                realised
            )
        } else if self.effective_equity() > self.equity {
            phrase!(
                "call.realises-more-like",
                "With what it wins from later bets, a call realises {realised} of that equity, \
                 which is like having {like}.",
                realised,
                like
            )
        } else if self.is_in_position() {
            phrase!(
                "call.realises-less-in-position",
                "With bets to come, a call realises {realised} of that equity, which is like having {like}.",
                realised,
                like
            )
        } else {
            phrase!(
                "call.realises-less-out-of-position",
                "Out of position with bets to come, a call realises {realised} of that equity, \
                 which is like having {like}.",
                realised,
                like
            )
        });
    }

    /// Where the hand stands, and if it is behind, what can change that.
    fn say_prospects(&self, reason: &mut Argument) {
        if self.is_river() || self.range.better <= 0.5 {
            return reason.say(self.with_standing("prospects.standing", "Your hand {standing}."));
        }
        let board = self.explainer.game().board;
        let (leading, unseen) =
            cards_to_lead(self.explainer.play.hand, board, &self.explainer.decision().opponent);
        let share = Percent(self.range.better);
        let villain = self.villain;
        reason.say(match leading {
            0 => phrase!(
                "prospects.none",
                "You are behind {share} of {villain}'s range now, and no next card puts you ahead \
                 of most of it.",
                share,
                villain
            ),
            _ => phrase!(
                "prospects.some",
                "You are behind {share} of {villain}'s range now, and {leading} of the {unseen} \
                 next cards put you ahead of most of it.",
                share,
                villain,
                leading = leading as u32,
                unseen = unseen as u32
            ),
        });
    }

    /// On the river, tells of blockers where they favour, or disfavour, a call.
    fn say_call_blockers(&self, favours_calling: bool, reason: &mut Argument) {
        if !self.is_river() || !self.has_finer_points {
            return;
        }
        let board = &self.explainer.game().board;
        let range = self.explainer.decision().opponent.without(board.set());
        let better =
            range.scaled(|hand| f32::from(board.strength(hand) > Some(self.explainer.holding.strength)));
        let unblocked = (better.total_weight() / range.total_weight()) as f32;
        let fewer_better = unblocked - self.range.better;
        let effect = if favours_calling { fewer_better } else { -fewer_better };
        if effect >= BLOCKER_EFFECT {
            let blocked = match favours_calling {
                true => phrase!("blockers.better-hands", "hands that beat you"),
                false => phrase!("blockers.other-hands", "hands that do not beat you"),
            };
            reason.say(phrase!(
                "blockers.showdown",
                "Your cards block {blocked}: you lose to {share} of the range, and would lose to \
                 {unblocked} without that.",
                blocked,
                share = Percent(self.range.better),
                unblocked = Percent(unblocked)
            ));
            reason.teach(Concept::Blockers);
        }
    }

    fn say_price(&self, reason: &mut Argument) {
        let equity = Percent(self.equity);
        let needs = Percent(self.price());
        let (key, template) = match self.equity - self.price() {
            margin if margin <= -LEVEL => {
                ("price.short", "You have {equity} equity, short of the {needs} that a call needs.")
            }
            LEVEL.. => ("price.met", "You have {equity} equity, and a call needs {needs}."),
            _ => ("price.level", "You have {equity} equity, about level with the {needs} that a call needs."),
        };
        reason.say(phrase!(key, template, equity, needs));
    }

    fn say_odds(&self, reason: &mut Argument) {
        let game = self.explainer.game();
        let (key, template) = match (&game.prizes, game.rake) {
            (None, None) => (
                "price.odds",
                "You pay {cost} to win {pot}, which needs {needs} equity, and you have {equity}.",
            ),
            (None, Some(_)) => (
                "price.odds-with-rake",
                "You pay {cost} to win {pot}, which needs {needs} equity after the rake, and you have {equity}.",
            ),
            (Some(_), _) => (
                "price.odds-with-prizes",
                "You pay {cost} to win {pot}, which needs {needs} equity with what the chips are worth in this \
                 tournament, and you have {equity}.",
            ),
        };
        reason.say(phrase!(
            key,
            template,
            cost = self.explainer.bb(self.cost()),
            pot = self.explainer.bb(self.pot()),
            needs = Percent(self.price()),
            equity = Percent(self.equity)
        ));
    }

    pub(super) fn for_folding(&self, reason: &mut Argument) {
        reason.teach(Concept::Price);
        let is_short = self.equity <= self.price() - LEVEL;
        let realises_less = self.later_bets_matter() && self.effective_equity() < self.equity;
        if self.range.better > 0.5 {
            self.say_prospects(reason);
        }
        if realises_less && self.equity >= self.price() + LEVEL {
            reason.say(phrase!(
                "price.met-but-for-bets",
                "Your {equity} equity would cover the {needs} that a call needs if the betting ended here.",
                equity = Percent(self.equity),
                needs = Percent(self.price())
            ));
        } else {
            self.say_price(reason);
        }
        if realises_less {
            self.say_realisation(reason);
        }
        if !is_short && self.explainer.worth(self.ev(self.call())) > Worth::ZERO {
            reason.say(phrase!(
                "fold.call-is-worth-little",
                "That leaves a call worth only {worth}.",
                worth = self.explainer.worth(self.ev(self.call()))
            ));
        }
        self.say_call_blockers(false, reason);
    }

    pub(super) fn against_folding(&self, reason: &mut Argument) {
        let equity = Percent(self.equity);
        let needs = Percent(self.price());
        if self.ev(self.call()) <= 0.0 {
            return self.say_what_is_missed(reason);
        }
        if self.equity < self.price() + LEVEL {
            reason.say(phrase!(
                "fold.call-earns",
                "Even with {equity} equity against a price of {needs}, a call earns {worth}.",
                equity,
                needs,
                worth = self.explainer.worth(self.ev(self.call()))
            ));
            self.say_realisation(reason);
        } else if self.range.worse > 0.5 {
            reason
                .say(self.with_standing("fold.wastes-a-hand", "A fold throws away a hand that {standing}."));
            self.say_price(reason);
        } else if self.outs() > 0 {
            reason.say(phrase!(
                "fold.wastes-a-draw",
                "A fold throws away a draw that {outs} cards complete, with {equity} equity where a \
                 call needs {needs}.",
                outs = self.outs(),
                equity,
                needs
            ));
        } else {
            reason.say(phrase!(
                "fold.wastes-equity",
                "A fold gives up {equity} equity when a call needs only {needs}.",
                equity,
                needs
            ));
            self.say_prospects(reason);
        }
        if self.ev(self.call()) < self.ev(self.best) / 2.0 {
            self.say_what_is_missed(reason);
        }
    }

    pub(super) fn for_calling(&self, reason: &mut Argument) {
        self.say_odds(reason);
        self.say_realisation(reason);
        if self.equity >= STRONG && !self.is_river() {
            reason.say(self.with_standing("call.traps", "A call keeps worse hands in: yours {standing}."));
            reason.teach(Concept::SlowPlay);
        } else {
            if self.is_river() && self.equity < self.price() {
                reason.say(phrase!(
                    "call.level-with-a-fold",
                    "That is close enough for a call and a fold to be worth about the same."
                ));
            }
            self.say_prospects(reason);
        }
        if self.is_river() && self.range.better > 0.5 && self.range.worse >= FEW {
            reason.teach(Concept::BluffCatching);
        }
        reason.teach(Concept::Price);
        self.say_call_blockers(true, reason);
    }

    pub(super) fn against_calling(&self, reason: &mut Argument) {
        if self.ev(self.call()) > 0.0 {
            reason.say(phrase!(
                "call.raise-earns-more",
                "A call earns {worth}, but a raise earns more.",
                worth = self.explainer.worth(self.ev(self.call()))
            ));
        } else {
            self.say_odds(reason);
            if self.effective_equity() < self.equity {
                self.say_realisation(reason);
            } else if self.later_bets_matter() {
                reason.say(phrase!(
                    "call.falls-short",
                    "Even with what it wins from later bets, that is like having only {like}.",
                    like = Percent(self.effective_equity())
                ));
            }
            self.say_call_blockers(false, reason);
        }
        self.say_what_is_missed(reason);
    }
}
