//! What an action does with a hand, worked out from the ranges and the opponent's solved reply.
//!
//! An option that is no mistake gets the case for it. A mistake gets the case against it.

mod bets;
mod checks;
mod prices;

use drill_core::{ActionKind, Percent, Phrase, PhraseValue, SeatName, Street, phrase};
use drill_solver::{Action, Player};

use super::reply::{FEW, Reply};
use super::rivals::{Part, Rivals};
use super::{Detail, Explainer, Shortlist};
use crate::Concept;

/// A change in a share, from hero's cards alone, that is worth a mention.
const BLOCKER_EFFECT: f32 = 0.03;
/// Under this equity, the part of it that is realised is mostly noise.
const LEAST_EQUITY_TO_REALISE: f32 = 0.05;
/// From this equity a hand that does not bet or raise is slow-playing.
pub(super) const STRONG: f32 = 0.8;

/// Sentences, and the ideas in them.
#[derive(Default)]
pub(super) struct Argument {
    pub(super) sentences: Vec<Phrase>,
    pub(super) concepts: Vec<Concept>,
}

impl Argument {
    pub(super) fn say(&mut self, sentence: Phrase) {
        self.sentences.push(sentence);
    }

    pub(super) fn teach(&mut self, concept: Concept) {
        if !self.concepts.contains(&concept) {
            self.concepts.push(concept);
        }
    }
}

fn bluff(concept: Concept) -> Phrase {
    match concept {
        Concept::SemiBluff => phrase!("semi-bluff", "a semi-bluff"),
        _ => phrase!("bluff", "a bluff"),
    }
}

/// All that the reasons for one hand draw on. Actions are places in the decision.
pub(super) struct Reasons<'a> {
    explainer: &'a Explainer<'a>,
    rivals: Rivals,
    /// Villain's whole range.
    range: Part,
    equity: f32,
    shown: &'a [usize],
    best: usize,
    villain: SeatName,
    has_finer_points: bool,
}

impl<'a> Reasons<'a> {
    pub(super) fn new(
        explainer: &'a Explainer<'a>,
        equity: f32,
        options: Shortlist<'a>,
        detail: Detail,
    ) -> Self {
        let decision = explainer.decision();
        let rivals = Rivals::new(explainer.play.hand, explainer.game().board, &decision.opponent);
        Self {
            explainer,
            range: rivals.whole(),
            rivals,
            equity,
            shown: options.shown,
            best: options.best,
            villain: explainer.villain(),
            has_finer_points: detail == Detail::Full,
        }
    }

    pub(super) fn of(&self, action: usize, is_mistake: bool) -> Argument {
        let mut reason = Argument::default();
        match (self.action(action).kind, is_mistake) {
            (ActionKind::Fold, false) => self.for_folding(&mut reason),
            (ActionKind::Fold, true) => self.against_folding(&mut reason),
            (ActionKind::Call, false) => self.for_calling(&mut reason),
            (ActionKind::Call, true) => self.against_calling(&mut reason),
            (ActionKind::Check, false) => self.for_checking(action, &mut reason),
            (ActionKind::Check, true) => self.against_checking(action, &mut reason),
            (ActionKind::Bet | ActionKind::Raise, _) => self.betting(action, is_mistake, &mut reason),
        }
        reason
    }

    fn action(&self, action: usize) -> Action {
        self.explainer.decision().actions[action]
    }

    fn doing(&self, action: usize) -> PhraseValue {
        self.explainer.text(action).gerund_value()
    }

    fn ev(&self, action: usize) -> f32 {
        self.explainer.play.evs[action]
    }

    fn pot(&self) -> u32 {
        self.explainer.decision().pot
    }

    fn is_river(&self) -> bool {
        self.explainer.stage.street() == Street::River
    }

    fn is_in_position(&self) -> bool {
        self.explainer.decision().player == Player::Ip
    }

    /// The cards that complete a straight or a flush.
    fn outs(&self) -> u32 {
        self.explainer.holding.draws.outs.len() as u32
    }

    /// What a bluff is aimed at.
    fn better_hands(&self) -> Phrase {
        match self.is_river() {
            true => phrase!("better-hands", "hands that beat or tie you"),
            false => phrase!("better-hands.now", "hands that beat or tie you now"),
        }
    }

    /// `None` for an action that is no bet or raise.
    fn reply(&self, action: usize) -> Option<Reply> {
        let reply = self.explainer.reply(action)?;
        self.action(action).kind.is_aggressive().then(|| Reply::new(reply, &self.rivals))
    }

    /// Reads `beats 40% of the button's range now`.
    fn standing(&self) -> Phrase {
        let share = Percent(self.range.worse);
        let villain = self.villain;
        let beats = match self.is_river() {
            true => phrase!("standing.beats", "beats {share} of {villain}'s range", share, villain),
            false => phrase!("standing.beats-now", "beats {share} of {villain}'s range now", share, villain),
        };
        if self.range.tied < FEW {
            return beats;
        }
        phrase!("standing.ties", "{beats} and ties with {share}", beats, share = Percent(self.range.tied))
    }

    fn with_standing(&self, key: &str, template: &str) -> Phrase {
        phrase!(key, template, standing = self.standing())
    }

    /// What the best option gains, where it is a bet or raise and this one is passive.
    fn say_what_is_missed(&self, reason: &mut Argument) {
        let Some(reply) = self.reply(self.best) else { return };
        let best = self.doing(self.best);
        let villain = self.villain;
        let (opposition, when) = reply.opposition();
        reason.say(match reply.purpose(self.outs() > 0, self.is_river()) {
            Some(Concept::Value) => phrase!(
                "missed.value",
                "It misses value: {best} keeps {share} of {villain}'s range in, and you have \
                 {equity} equity {when}.",
                best,
                share = Percent(reply.continues()),
                villain,
                equity = Percent(opposition.equity),
                when
            ),
            Some(concept @ (Concept::Bluff | Concept::SemiBluff)) => phrase!(
                "missed.bluff",
                "It misses {bluff}: {best} folds out {hands}, {share} of {villain}'s range.",
                bluff = bluff(concept),
                best,
                hands = self.better_hands(),
                share = Percent(reply.better_folds()),
                villain
            ),
            Some(_) => phrase!(
                "missed.protection",
                "It misses protection: {best} folds out {share} of {villain}'s range, hands with \
                 {equity} equity against you.",
                best,
                share = Percent(reply.folds.share),
                villain,
                equity = Percent(1.0 - reply.folds.equity)
            ),
            None => phrase!(
                "missed.folds",
                "{best} wins at once {folds} of the time, and leaves you {equity} equity {when}.",
                best,
                folds = Percent(reply.folds.share),
                equity = Percent(opposition.equity),
                when
            ),
        });
    }
}
