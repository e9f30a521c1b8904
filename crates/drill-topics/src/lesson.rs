//! What a branch teaches: a grade and a reason for each option.

use drill_core::{Grade, Phrase, TrainingTopic, phrase};

use crate::finding::Finding;

/// The options' IDs. No topic offers more.
pub(crate) const OPTION_IDS: [&str; 4] = ["A", "B", "C", "D"];

/// The names that every topic's lessons use.
pub(crate) mod prelude {
    pub(crate) use super::{Lesson, best, class, close, mistake};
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

pub(crate) const fn best(text: &'static str) -> Rationale {
    Rationale { grade: Grade::Best, text, finding: None, key: None }
}

/// An option that gives up little. Its text says what is good about it.
pub(crate) const fn close(text: &'static str) -> Rationale {
    Rationale { grade: Grade::Acceptable, text, finding: None, key: None }
}

pub(crate) const fn mistake(text: &'static str) -> Rationale {
    Rationale { grade: Grade::Mistake, text, finding: None, key: None }
}

impl Rationale {
    pub(crate) const fn and(self, finding: Finding) -> Self {
        Self { finding: Some(finding), ..self }
    }
}

/// The class of the hand or board. A client sees its key, so that says no more than the clause does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Class {
    pub(crate) key: &'static str,
    /// Such as "your hand is the nuts".
    pub(crate) clause: &'static str,
}

pub(crate) const fn class(key: &'static str, clause: &'static str) -> Class {
    Class { key, clause }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lesson {
    pub(crate) class: Class,
    /// Sets the keys of its phrases apart, where a branch has two lessons.
    variant: Option<&'static str>,
    reasons: [Option<Rationale>; OPTION_IDS.len()],
}

impl Lesson {
    /// `reasons` has one for each option, in order, and one of them is the best.
    pub(crate) fn new(class: Class, reasons: &[Rationale]) -> Self {
        Self { class, variant: None, reasons: std::array::from_fn(|option| reasons.get(option).copied()) }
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

    /// The index of the best option.
    pub(crate) fn best(&self) -> usize {
        self.reasons().position(|reason| reason.grade == Grade::Best).expect("a lesson has a best option")
    }
}
