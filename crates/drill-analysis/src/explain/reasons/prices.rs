//! The reasons for and against a call or a fold: what the hand beats, against the price.

use drill_core::{ActionKind, Percent, Phrase, phrase};

use super::{Argument, FAVOURITE, Reasons, STRONG};
use crate::Concept;
use crate::explain::reply::FEW;
use crate::explain::rivals::{Side, cards_to_lead};

/// An equity this near to the price is level with it.
const LEVEL: f32 = 0.01;
/// Later bets are a reason where they move the equity by this share of its distance from the price.
const MUCH_OF_THE_MARGIN: f32 = 0.3;
/// Before the river, a hand that beats this share of the range calls for what it has, and not for what it may make.
const OFTEN_AHEAD: f32 = 0.25;
/// A raise is a call's main alternative where it earns this share of what the call does.
const NEAR_THE_CALL: f32 = 0.5;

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

    /// Said where the later bets change much, put the call on the other side of the price, or settle one that is level with it.
    fn realisation(&self) -> Option<Phrase> {
        let effective = self.effective_equity();
        let margin = self.equity() - self.price();
        let decides = margin.abs() < LEVEL || (effective >= self.price()) != (margin >= 0.0);
        let least = if decides { LEVEL } else { MUCH_OF_THE_MARGIN * margin.abs() + LEVEL };
        (!self.is_river() && (effective - self.equity()).abs() >= least && effective < STRONG)
            .then_some(())?;
        let (key, template) = match (effective > self.equity(), self.is_in_position()) {
            (true, true) => (
                "call.realises-more-in-position",
                "In position, with what it wins from later bets, a call realises {realised} of that equity, which is like having {like}.",
            ),
            (true, false) => (
                "call.realises-more-like",
                "With what it wins from later bets, a call realises {realised} of that equity, which is like having {like}.",
            ),
            (false, true) => (
                "call.realises-less-in-position",
                "With bets to come, a call realises {realised} of that equity, which is like having {like}.",
            ),
            (false, false) => (
                "call.realises-less-out-of-position",
                "Out of position with bets to come, a call realises {realised} of that equity, which is like having {like}.",
            ),
        };
        let realised = Percent(effective / self.equity().max(f32::MIN_POSITIVE));
        Some(phrase!(key, template, realised, like = Percent(effective)))
    }

    fn what_it_beats(&self) -> Option<Phrase> {
        let hands = self.rivals.named(Side::Worse, |_| 1.0)?;
        Some(phrase!(
            "call.beats",
            "Your hand {standing} ({names}).",
            standing = self.beats(),
            names = hands.names
        ))
    }

    fn what_it_ties(&self) -> Option<Phrase> {
        let share = Some(self.range.tied).filter(|&tied| tied >= FEW)?;
        Some(phrase!("call.ties", "It ties with {share}.", share = Percent(share)))
    }

    fn what_beats_it(&self) -> Option<Phrase> {
        let hands = self.rivals.named(Side::Better, |_| 1.0)?;
        let share = hands.share();
        let villain = self.villain;
        if self.is_river() {
            let template = "You lose to {share} of {villain}'s range ({names}).";
            return Some(phrase!("fold.loses-to", template, share, villain, names = hands.names));
        }
        let board = self.explainer.game().board;
        let (leading, unseen) =
            cards_to_lead(self.explainer.play.hand, board, &self.explainer.decision().opponent);
        let names = hands.names;
        Some(match leading {
            _ if self.range.better <= 0.5 => {
                phrase!(
                    "behind.now",
                    "You are behind {share} of {villain}'s range now ({names}).",
                    share,
                    villain,
                    names
                )
            }
            0 => phrase!(
                "behind.with-no-outs",
                "You are behind {share} of {villain}'s range now ({names}), and no next card puts you ahead of most of the whole range.",
                share,
                villain,
                names
            ),
            _ => phrase!(
                "behind.with-outs",
                "You are behind {share} of {villain}'s range now ({names}), and {leading} of the {unseen} next cards put \
                 you ahead of most of the whole range.",
                share,
                villain,
                names,
                leading = leading as u32,
                unseen = unseen as u32
            ),
        })
    }

    /// Where the equity of a call comes from.
    fn say_its_worth(&self, reason: &mut Argument) {
        let is_often_ahead = self.range.worse >= OFTEN_AHEAD && self.explainer.has_showdown_value();
        if self.is_river() || is_often_ahead {
            reason.sentences.extend(self.what_it_beats().into_iter().chain(self.what_it_ties()));
        }
        if self.is_river() || is_often_ahead && self.outs() == 0 {
            return;
        }
        reason.sentences.extend(self.explainer.draw());
        if self.outs() == 0 {
            let board = self.explainer.game().board;
            let (leading, unseen) =
                cards_to_lead(self.explainer.play.hand, board, &self.explainer.decision().opponent);
            reason.say(phrase!(
                "call.cards-to-lead",
                "Of the {unseen} next cards, {leading} leave you ahead of most of {villain}'s range.",
                unseen = unseen as u32,
                leading = leading as u32,
                villain = self.villain
            ));
        }
    }

    fn say_price(&self, reason: &mut Argument) {
        let equity = Percent(self.equity());
        let needs = Percent(self.price());
        let (key, template) = match self.equity() - self.price() {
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
            equity = Percent(self.equity())
        ));
    }

    /// The rest of the case for a call against a fold, or for the fold, once the price has been given.
    fn say_what_decides(&self, is_for_calling: bool, reason: &mut Argument) {
        reason.teach(Concept::Price);
        reason.sentences.extend(self.realisation());
        match is_for_calling {
            true => self.say_its_worth(reason),
            false => reason.sentences.extend(self.what_beats_it()),
        }
        self.say_call_blockers(self.call(), is_for_calling, reason);
    }

    pub(super) fn for_folding(&self, reason: &mut Argument) {
        self.say_price(reason);
        self.say_what_decides(false, reason);
    }

    pub(super) fn against_folding(&self, fold: usize, reason: &mut Argument) {
        if self.best != self.call() && self.ev(self.call()) < NEAR_THE_CALL * self.ev(self.best) {
            return self.say_what_is_missed(fold, reason);
        }
        self.say_price(reason);
        self.say_what_decides(true, reason);
    }

    pub(super) fn for_calling(&self, reason: &mut Argument) {
        let call = self.call();
        let is_near =
            |&raise: &usize| self.equity() >= FAVOURITE && self.ev(raise) >= NEAR_THE_CALL * self.ev(call);
        if let Some(weighed) =
            self.explainer.best_of(true).filter(is_near).and_then(|raise| self.gap(raise, call))
        {
            reason.teach(if self.equity() >= STRONG && !self.is_river() {
                Concept::SlowPlay
            } else {
                Concept::Price
            });
            self.say_price(reason);
            self.say_its_worth(reason);
            return self.say_its_costs(&weighed, 1, reason);
        }
        if self.is_river() && self.range.better > 0.5 && self.range.worse >= FEW {
            reason.teach(Concept::BluffCatching);
        }
        self.say_odds(reason);
        self.say_what_decides(true, reason);
    }

    pub(super) fn against_calling(&self, reason: &mut Argument) {
        let call = self.call();
        if self.best > call && self.ev(self.best) > -self.ev(call) {
            return self.say_what_is_missed(call, reason);
        }
        self.say_odds(reason);
        self.say_what_decides(false, reason);
    }
}
