//! The one or two reasons that account for most of what an action gains or loses beside its main alternative, heads-up.
//!
//! An option that is no mistake gets the case for it. A mistake gets the case for the best option against it.

mod blockers;
mod causes;
mod checks;
mod prices;
mod wagers;

use drill_core::{ActionKind, Percent, Phrase, PhraseValue, SeatName, Street, phrase};
use drill_solver::{Action, Player};

use super::reply::{FEW, Reply};
use super::rivals::{Part, Rivals};
use super::{Detail, Explainer};
use crate::{Balance, Concept};

/// From this equity a hand that does not bet or raise is slow-playing.
pub(super) const STRONG: f32 = 0.8;
/// From this equity a hand is a clear favourite.
const FAVOURITE: f32 = 0.6;
/// Where this share of a range makes one kind of play, the range is the reason for it.
const WHOLE_RANGE: f32 = 0.88;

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

/// All that the reasons for one hand draw on. Actions are places in the decision.
pub(super) struct Reasons<'a> {
    explainer: &'a Explainer<'a>,
    rivals: Rivals,
    /// Villain's whole range.
    range: Part,
    balance: Balance,
    best: usize,
    villain: SeatName,
    has_finer_points: bool,
}

impl<'a> Reasons<'a> {
    pub(super) fn new(explainer: &'a Explainer<'a>, balance: Balance, best: usize, detail: Detail) -> Self {
        let rivals = Rivals::new(explainer.play.hand, explainer.game().board, &explainer.decision().opponent);
        Self {
            explainer,
            range: rivals.whole(),
            rivals,
            balance,
            best,
            villain: explainer.villain(),
            has_finer_points: detail == Detail::Full,
        }
    }

    pub(super) fn of(&self, action: usize, is_mistake: bool) -> Argument {
        let mut reason = Argument::default();
        match (self.action(action).kind, is_mistake) {
            (ActionKind::Fold, false) => self.for_folding(&mut reason),
            (ActionKind::Fold, true) => self.against_folding(action, &mut reason),
            (ActionKind::Call, false) => self.for_calling(&mut reason),
            (ActionKind::Call, true) => self.against_calling(&mut reason),
            (ActionKind::Check, false) => self.for_checking(action, &mut reason),
            (ActionKind::Check, true) => self.say_what_is_missed(action, &mut reason),
            (_, false) => self.for_a_wager(action, &mut reason),
            (_, true) => self.against_a_wager(action, &mut reason),
        }
        if reason.sentences.is_empty() {
            reason.say(phrase!("prospects.standing", "Your hand {standing}.", standing = self.standing()));
        }
        if self.action(action).kind.is_aggressive() && self.explainer.node.is_rare_action(action) {
            reason.say(super::approximate_reply());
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

    fn equity(&self) -> f32 {
        self.range.equity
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

    fn outs(&self) -> u32 {
        self.explainer.outs()
    }

    /// Whether the hand plays for its outs, and not for what it has.
    fn is_drawing(&self) -> bool {
        self.outs() > 0 && (self.range.worse < 0.5 || self.explainer.holding.is_unpaired())
    }

    /// `None` for an action that is no bet or raise.
    fn reply(&self, action: usize) -> Option<Reply> {
        let reply = self.explainer.reply(action)?;
        self.action(action).kind.is_aggressive().then(|| Reply::new(reply, &self.rivals))
    }

    /// Reads `beats 40% of the button's range now`.
    fn beats(&self) -> Phrase {
        let share = Percent(self.range.worse);
        let villain = self.villain;
        match self.is_river() {
            true => phrase!("standing.beats", "beats {share} of {villain}'s range", share, villain),
            false => phrase!("standing.beats-now", "beats {share} of {villain}'s range now", share, villain),
        }
    }

    /// The same with any ties.
    fn standing(&self) -> Phrase {
        let beats = self.beats();
        if self.range.tied < FEW {
            return beats;
        }
        phrase!("standing.ties", "{beats} and ties with {share}", beats, share = Percent(self.range.tied))
    }

    /// Where nobody has bet, and nearly the whole range bets or checks as this action does.
    fn whole_range(&self, action: usize) -> Option<Phrase> {
        let checks =
            Some(self.explainer.node.overall[0]).filter(|_| self.action(0).kind == ActionKind::Check)?;
        let share = Some(if action == 0 { checks } else { 1.0 - checks })
            .filter(|&share| share >= WHOLE_RANGE)
            .map(Percent)?;
        let equity = Percent(self.balance.equity);
        Some(match action {
            0 if self.balance.opposing_top >= self.balance.own_top + FEW => phrase!(
                "range.checks-without-the-nuts",
                "The solver checks {share} of your whole range here: the strongest hands are {own} of it, and {its} of {villain}'s.",
                share,
                own = Percent(self.balance.own_top),
                its = Percent(self.balance.opposing_top),
                villain = self.villain
            ),
            0 if equity.0 > 0.5 - FEW => return None,
            0 => phrase!(
                "range.checks",
                "The solver checks {share} of your whole range here, which has {equity} equity.",
                share,
                equity
            ),
            _ => phrase!(
                "range.bets",
                "The solver bets {share} of your whole range here, which has {equity} equity.",
                share,
                equity
            ),
        })
    }
}
