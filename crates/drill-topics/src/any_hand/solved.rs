//! The topics that the solver answers.

use drill_core::{ActionKind, Basis, Dice, DifficultyLevel, Grade, Percent, Street, TrainingTopic, phrase};
use drill_spots::topics::{Scene, SolvedHand, TopicLine};

use super::key::{Key, Play};
use super::kind::Kind;
use super::pool::Candidate;
use super::situation::{Answer, Lesson, Situation, holding_hint};
use crate::{Error, EvUnit};

/// How often a hand must make its play for a key to name it, and for the case to be a clear one.
const USUALLY: f32 = 0.6;
const NEARLY_ALWAYS: f32 = 0.9;
/// In pots, what a clear case loses by the wrong side of a bet or check, of a call or fold, and by the wrong size.
const CLEAR_TO_BET: f32 = 0.025;
const CLEAR_TO_CALL: f32 = 0.08;
const CLEAR_SIZE: f32 = 0.03;
/// In pots. In a close case another play loses no more than this.
const CLOSE_LOSS: f32 = 0.08;
/// On the river, a hand with this much equity is a value hand, and one with less a bluff or a check.
const FAVOURITE: f32 = 0.5;

pub(super) struct Solved {
    topic: TrainingTopic,
    scene: Scene,
}

fn line(topic: TrainingTopic) -> Option<TopicLine> {
    Some(match topic {
        TrainingTopic::PostflopContinuationBet => TopicLine::ContinuationBet,
        TrainingTopic::ThreeBetPotCbet => TopicLine::ThreeBetPot,
        TrainingTopic::CheckRaiseSpot => TopicLine::CheckRaise,
        TrainingTopic::SemiBluffDecision => TopicLine::FacingFlopBet,
        TrainingTopic::TurnBarrelDecision => TopicLine::Barrel,
        TrainingTopic::TurnProbeBet => TopicLine::Probe,
        TrainingTopic::BluffSpot | TrainingTopic::RiverValueBet => TopicLine::RiverCheckedTo,
        TrainingTopic::RiverCallOrFold => TopicLine::FacingRiverBet,
        _ => return None,
    })
}

fn unsolved(error: drill_spots::Error) -> Error {
    Error::Unsolved(error.to_string())
}

impl Solved {
    pub(super) fn deal(
        topic: TrainingTopic,
        early: &mut Dice,
        late: &mut Dice,
    ) -> Result<Option<Self>, Error> {
        let Some(line) = line(topic) else { return Ok(None) };
        Ok(line.deal(early, late).map_err(unsolved)?.map(|scene| Self { topic, scene }))
    }

    fn is_about_sizes(&self) -> bool {
        self.topic == TrainingTopic::RiverValueBet
    }

    /// The play that each action is.
    fn plays(&self) -> [Play; 3] {
        match self.scene.actions() {
            [ActionKind::Check, ..] if self.is_about_sizes() => {
                [Play::Checks, Play::BetsSmall, Play::BetsLarge]
            }
            actions => actions.map(Play::from),
        }
    }

    /// `None` for a hand that the topic is not about.
    fn kind(&self, hand: &SolvedHand) -> Option<Kind> {
        let on_the_river = || Kind::on_the_river(&hand.holding, self.scene.board());
        match self.topic {
            TrainingTopic::SemiBluffDecision => Kind::of_a_draw(&hand.holding),
            TrainingTopic::BluffSpot => (hand.equity < FAVOURITE).then(on_the_river),
            TrainingTopic::RiverValueBet => (hand.equity >= FAVOURITE).then(on_the_river),
            topic if topic.street() == Street::River => Some(on_the_river()),
            _ => Some(Kind::with_cards_to_come(&hand.holding)),
        }
    }

    /// Whether a hand that reads the same but for its suits must not make this one's play.
    fn turns_on_suits(&self, hand: &SolvedHand) -> bool {
        self.scene.hands().iter().any(|other| {
            other.holding.hand.class() == hand.holding.hand.class()
                && other.grades[hand.best] == Grade::Mistake
                && self.kind(other) == self.kind(hand)
        })
    }

    fn candidate(&self, hand: &SolvedHand) -> Option<Candidate> {
        let plays = self.plays();
        let play = plays[hand.best];
        let (same, others): (Vec<_>, Vec<_>) = (0..plays.len()).partition(|&action| plays[action] == play);
        let frequency: f32 = same.iter().map(|&action| hand.frequencies[action]).sum();
        let least_loss = others.iter().map(|&action| hand.losses[action]).fold(f32::MAX, f32::min);
        let is_only_play = others.iter().all(|&action| hand.grades[action] == Grade::Mistake);
        if frequency < USUALLY || self.is_about_sizes() && !is_only_play {
            return None;
        }
        let wrong_side = if hand.best == 0 { least_loss } else { hand.losses[0] };
        let is_clear = match plays[0] {
            Play::Folds => wrong_side >= CLEAR_TO_CALL,
            _ if self.is_about_sizes() => least_loss >= CLEAR_SIZE,
            // First to act, hardly any hand loses more than the least mistake by a check.
            _ if self.topic == TrainingTopic::TurnProbeBet && hand.best > 0 => true,
            _ => wrong_side >= CLEAR_TO_BET,
        };
        // Any hand can bluff at about no loss, so a fold is close only where a call is.
        let call = plays.iter().position(|&other| other == Play::Calls);
        let margin = call.filter(|_| play == Play::Folds).map_or(least_loss, |call| hand.losses[call]);
        Some(Candidate {
            hand: hand.holding.hand,
            key: Key { play, kind: self.kind(hand)? },
            weight: hand.reach,
            grades: hand.grades.to_vec(),
            margin,
            is_clear: is_clear && frequency >= NEARLY_ALWAYS && !self.turns_on_suits(hand),
            is_close: margin <= CLOSE_LOSS,
        })
    }
}

impl Situation for Solved {
    fn candidates(&self) -> Vec<Candidate> {
        self.scene.hands().iter().filter_map(|hand| self.candidate(hand)).collect()
    }

    fn lesson(&self, candidate: &Candidate, difficulty: DifficultyLevel) -> Result<Lesson, Error> {
        let hand = self.scene.hands().iter().find(|hand| hand.holding.hand == candidate.hand);
        let hand = hand.expect("the candidate is of this scene");
        let taught = self.scene.lesson(hand, difficulty == DifficultyLevel::Beginner).map_err(unsolved)?;
        let hint = holding_hint(taught.holding.clone());
        let standing = taught.standing.map(|standing| {
            let (key, template) = match self.topic.street() {
                Street::River => ("hint.beats", "It beats {share} of the hands that {villain} has here."),
                _ => ("hint.beats-now", "Right now it beats {share} of the hands that {villain} has here."),
            };
            phrase!(key, template, share = Percent(standing.behind), villain = taught.villain)
        });
        let answers = taught.options.into_iter().zip(taught.reasons).map(|(option, reasons)| Answer {
            action: option.action,
            amount: option.amount.into(),
            label: option.text,
            grade: option.grade,
            reasons,
            ev: Some(option.ev),
            frequency: Some(option.frequency),
        });
        Ok(Lesson {
            table: taught.table,
            question: taught.question,
            hint: [hint].into_iter().chain(standing).collect(),
            holding: taught.holding.text,
            range_ahead: taught.standing.map(|standing| standing.ahead),
            answers: answers.collect(),
            basis: Basis::Solved,
            ev_unit: Some(EvUnit::Chips),
            notes: taught.notes,
            strategy: Some(taught.strategy),
            sheets: Vec::new(),
            source: Some(taught.source),
        })
    }
}
