//! What a question says of its lesson's class: a hint for a beginner, or what a raw deal assumes.

use drill_core::{Dealing, DifficultyLevel, Phrase, phrase};

use crate::class::Class;
use crate::text::{Text, say};

#[derive(Clone, Copy)]
pub(crate) struct Hint {
    key: &'static str,
    /// The words before the class.
    lead: &'static str,
    class: Class,
}

impl Hint {
    pub(crate) fn of(class: Class, dealing: Dealing, difficulty: DifficultyLevel) -> Option<Self> {
        match (dealing, difficulty) {
            (Dealing::Raw, _) => {
                Some(Self { key: "hint.assume", lead: "For this drill, assume that ", class })
            }
            (_, DifficultyLevel::Beginner) => Some(Self { key: "hint.class", lead: "Hint: ", class }),
            _ => None,
        }
    }

    /// Appends the phrase's text, without the cost of making the phrase.
    pub(crate) fn append_to(self, question: &mut Text) {
        say!(question, " ", self.lead, self.class.clause, ".");
    }

    pub(crate) fn phrase(self) -> Phrase {
        phrase!(
            self.key,
            &format!("{}{{class}}.", self.lead),
            class = phrase!(self.class.key, self.class.clause)
        )
    }
}
