//! What any topic's situation must offer.

use drill_core::{DealError, DifficultyLevel, Drill, Phrase, phrase};

use super::pool::KeyedHand;
use crate::Source;

/// How a hint begins after the flop.
pub(super) fn holding_hint(holding: Phrase) -> Phrase {
    phrase!("hint.holding", "Hint: you have {holding}.", holding)
}

/// A table at hero's turn, before hero has a hand.
pub(super) trait TopicSituation {
    fn candidates(&self) -> Vec<KeyedHand>;

    /// The drill of one of the candidates. It has a beginner's hint, which its text does not have yet.
    fn drill(&self, candidate: &KeyedHand, difficulty: DifficultyLevel) -> Result<Drill, DealError>;

    /// Where the solver answers, the game and the line.
    fn source(&self) -> Option<Source> {
        None
    }
}
