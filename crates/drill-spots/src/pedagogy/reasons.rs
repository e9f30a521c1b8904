//! What an action does with a hand, worked out from the ranges and the opponent's solved reply.
//!
//! An option that is no mistake gets the case for it. A mistake gets the case against it.

mod bets;
mod checks;
mod prices;

use drill_core::{ActionKind, Percent, Street, capitalised};
use drill_solver::{Action, Player};

use super::reply::{FEW, Reply};
use super::rivals::{Part, Rivals};
use super::{Detail, Offer, Subject};
use crate::Concept;

/// A change in a share, from hero's cards alone, that is worth a mention.
const BLOCKER_EFFECT: f32 = 0.03;
/// Under this equity, the part of it that is realised is mostly noise.
const LEAST_EQUITY_TO_REALISE: f32 = 0.05;
/// From this equity a hand that does not bet or raise is slow-playing.
const STRONG: f32 = 0.8;

/// Sentences, and the ideas in them.
#[derive(Default)]
pub(super) struct Reason {
    pub(super) sentences: Vec<String>,
    pub(super) concepts: Vec<Concept>,
}

impl Reason {
    fn say(&mut self, sentence: impl AsRef<str>) {
        self.sentences.push(capitalised(sentence.as_ref()));
    }

    fn teach(&mut self, concept: Concept) {
        if !self.concepts.contains(&concept) {
            self.concepts.push(concept);
        }
    }
}

/// All that the reasons for one hand draw on. Actions are places in the decision.
pub(super) struct Reasons<'a> {
    subject: &'a Subject<'a>,
    rivals: Rivals,
    /// Villain's whole range.
    range: Part,
    equity: f32,
    shown: &'a [usize],
    best: usize,
    villain: &'static str,
    has_finer_points: bool,
}

impl<'a> Reasons<'a> {
    pub(super) fn new(subject: &'a Subject<'a>, equity: f32, options: Offer<'a>, detail: Detail) -> Self {
        let decision = subject.decision();
        let rivals = Rivals::new(subject.play.hand, subject.game().board, &decision.opponent);
        Self {
            subject,
            range: rivals.whole(),
            rivals,
            equity,
            shown: options.shown,
            best: options.best,
            villain: subject.villain,
            has_finer_points: detail == Detail::Full,
        }
    }

    pub(super) fn of(&self, action: usize, is_mistake: bool) -> Reason {
        let mut reason = Reason::default();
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
        self.subject.decision().actions[action]
    }

    fn doing(&self, action: usize) -> String {
        self.subject.text(action).gerund().to_string()
    }

    fn ev(&self, action: usize) -> f32 {
        self.subject.play.evs[action]
    }

    fn pot(&self) -> u32 {
        self.subject.decision().pot
    }

    fn is_river(&self) -> bool {
        self.subject.stage.street() == Street::River
    }

    fn is_in_position(&self) -> bool {
        self.subject.decision().player == Player::Ip
    }

    /// The cards that complete a straight or a flush.
    fn outs(&self) -> usize {
        self.subject.holding.draws.outs.len()
    }

    /// ` now`, while cards are to come.
    fn now(&self) -> &'static str {
        if self.is_river() { "" } else { " now" }
    }

    /// `None` for an action that is no bet or raise.
    fn reply(&self, action: usize) -> Option<Reply> {
        let reply = self.subject.reply(action)?;
        self.action(action).kind.is_aggressive().then(|| Reply::new(reply, &self.rivals))
    }

    /// Reads `beats 40% of the button's range now`.
    fn standing(&self) -> String {
        let ties = if self.range.tied >= FEW {
            format!(" and ties with {}", Percent(self.range.tied))
        } else {
            String::new()
        };
        format!("beats {} of {}'s range{}{ties}", Percent(self.range.worse), self.villain, self.now())
    }

    /// What the best option gains, where it is a bet or raise and this one is passive.
    fn say_what_is_missed(&self, reason: &mut Reason) {
        let Some(reply) = self.reply(self.best) else { return };
        let best = self.doing(self.best);
        let villain = self.villain;
        let (opposition, when) = reply.opposition();
        reason.say(match reply.purpose(self.outs() > 0, self.is_river()) {
            Some(Concept::Value) => format!(
                "It misses value: {best} keeps {} of {villain}'s range in, and you have {} equity {when}.",
                Percent(reply.continues()),
                Percent(opposition.equity),
            ),
            Some(bluff @ (Concept::Bluff | Concept::SemiBluff)) => format!(
                "It misses a {}: {best} folds out hands that beat or tie you{}, {} of {villain}'s range.",
                bluff.name(),
                self.now(),
                Percent(reply.better_folds()),
            ),
            Some(_) => format!(
                "It misses protection: {best} folds out {} of {villain}'s range, hands with {} equity against you.",
                Percent(reply.folds.share),
                Percent(1.0 - reply.folds.equity),
            ),
            None => format!(
                "{best} wins at once {} of the time, and leaves you {} equity {when}.",
                Percent(reply.folds.share),
                Percent(opposition.equity),
            ),
        });
    }
}
