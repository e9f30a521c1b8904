//! The topics that the solver answers.

use drill_analysis::Detail;
use drill_core::{ActionKind, DealError, DifficultyLevel, Drill, Grade, Street, TrainingTopic};

use super::key::{Key, Play};
use super::kind::Kind;
use super::pool::KeyedHand;
use super::situation::TopicSituation;
use super::solved_decision::{SolvedDecision, SolvedHand};
use crate::Source;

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

pub(super) struct Solved<'a> {
    pub(super) topic: TrainingTopic,
    pub(super) decision: SolvedDecision<'a>,
}

impl Solved<'_> {
    fn is_about_sizes(&self) -> bool {
        self.topic == TrainingTopic::RiverValueBet
    }

    /// The play that each action is.
    fn plays(&self) -> [Play; 3] {
        match self.decision.actions() {
            [ActionKind::Check, ..] if self.is_about_sizes() => {
                [Play::Checks, Play::BetsSmall, Play::BetsLarge]
            }
            actions => actions.map(Play::from),
        }
    }

    /// `None` for a hand that the topic is not about.
    fn kind(&self, hand: &SolvedHand) -> Option<Kind> {
        let on_the_river = || Kind::on_the_river(&hand.holding, self.decision.board());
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
        self.decision.hands.iter().any(|other| {
            other.holding.hand.class() == hand.holding.hand.class()
                && other.grades[hand.best] == Grade::Mistake
                && self.kind(other) == self.kind(hand)
        })
    }

    fn candidate(&self, hand: &SolvedHand) -> Option<KeyedHand> {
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
        Some(KeyedHand {
            may_bluff: false,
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

impl TopicSituation for Solved<'_> {
    fn candidates(&self) -> Vec<KeyedHand> {
        self.decision.hands.iter().filter_map(|hand| self.candidate(hand)).collect()
    }

    fn drill(&self, candidate: &KeyedHand, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        let hand = self.decision.hands.iter().find(|hand| hand.holding.hand == candidate.hand);
        let hand = hand.expect("the candidate is of this decision");
        let detail = if difficulty == DifficultyLevel::Beginner { Detail::Plain } else { Detail::Full };
        self.decision.drill(hand, detail).map_err(DealError::failed)
    }

    fn source(&self) -> Option<Source> {
        Some(self.decision.source())
    }
}
