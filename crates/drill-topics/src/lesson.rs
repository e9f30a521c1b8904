//! What a branch teaches: a grade and a reason for each option.

use drill_core::{Grade, Phrase, TrainingTopic, phrase};
use drill_eval::{Holding, Made};

use crate::class::Class;
use crate::finding::Finding;

/// The options' IDs. No topic offers more.
pub(crate) const OPTION_IDS: [&str; 4] = ["A", "B", "C", "D"];

/// The names that every topic's lessons use.
pub(crate) mod prelude {
    pub(crate) use super::BranchLesson;
    pub(crate) use crate::class::*;
    pub(crate) use crate::finding::Finding::*;
}

/// Why an option is right, close or wrong.
///
/// The text must be true of every sound deal of its branch. Who folds or calls is said only by a [`Finding`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rationale {
    pub(crate) grade: Grade,
    pub(crate) text: &'static str,
    pub(crate) finding: Option<Finding>,
    /// The key of its phrase, where it is not one of a lesson's own.
    pub(crate) key: Option<&'static str>,
}

impl Rationale {
    pub(crate) const fn new(grade: Grade, text: &'static str) -> Self {
        Self { grade, text, finding: None, key: None }
    }

    /// Against an all-in of five times the pot or more, before the river.
    pub(crate) fn of_a_huge_all_in(holding: Option<Holding>) -> Self {
        let (key, text) = match holding.filter(|holding| !holding.is_unpaired()) {
            None => (
                "all-in.no-pair",
                "An all-in risks several times the pot with no pair, where a far smaller bet can also win it.",
            ),
            Some(holding) if holding.made < Made::TopPair => {
                ("all-in.low-pair", "An all-in risks several times the pot with less than top pair.")
            }
            Some(_) => (
                "all-in.strong-hand",
                "An all-in of several times the pot asks too much at once. A usual size lets a good hand be paid on later \
                 streets too.",
            ),
        };
        Self { key: Some(key), ..Self::new(Grade::Mistake, text) }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct BranchLesson {
    pub(crate) class: Class,
    /// Sets the keys of its phrases apart, where a branch has two lessons.
    variant: Option<&'static str>,
    reasons: [Option<Rationale>; OPTION_IDS.len()],
}

impl BranchLesson {
    /// Each option's reason follows in order, and one of them is the best.
    pub(crate) fn new(class: Class) -> Self {
        Self { class, variant: None, reasons: [None; OPTION_IDS.len()] }
    }

    fn with_reason(mut self, grade: Grade, text: &'static str) -> Self {
        let place = self.reasons().count();
        self.reasons[place] = Some(Rationale::new(grade, text));
        self
    }

    pub(crate) fn best(self, text: &'static str) -> Self {
        self.with_reason(Grade::Best, text)
    }

    /// An option that gives up little. Its text says what is good about it.
    pub(crate) fn close(self, text: &'static str) -> Self {
        self.with_reason(Grade::Acceptable, text)
    }

    pub(crate) fn mistake(self, text: &'static str) -> Self {
        self.with_reason(Grade::Mistake, text)
    }

    /// Adds a finding to the last reason.
    pub(crate) fn and(mut self, finding: Finding) -> Self {
        let last = self.reasons.iter_mut().flatten().next_back().expect("a finding follows its reason");
        last.finding = Some(finding);
        self
    }

    pub(crate) fn replacing(mut self, place: usize, reason: Rationale) -> Self {
        self.reasons[place] = Some(reason);
        self
    }

    pub(crate) fn variant(self, name: &'static str) -> Self {
        Self { variant: Some(name), ..self }
    }

    /// The reason for the option at this place, under a key such as `river-value-bet.Medium:Check.A`.
    pub(crate) fn phrase(
        &self,
        topic: TrainingTopic,
        branch: &str,
        place: usize,
        reason: Rationale,
    ) -> Phrase {
        if let Some(key) = reason.key {
            return phrase!(key, reason.text);
        }
        let key = match self.variant {
            Some(variant) => [topic.feature(), branch, OPTION_IDS[place], variant].join("."),
            None => [topic.feature(), branch, OPTION_IDS[place]].join("."),
        };
        phrase!(&key, reason.text)
    }

    pub(crate) fn reasons(&self) -> impl Iterator<Item = Rationale> {
        self.reasons.iter().map_while(|&reason| reason)
    }

    pub(crate) fn best_index(&self) -> usize {
        self.reasons().position(|reason| reason.grade == Grade::Best).expect("a lesson has a best option")
    }
}
