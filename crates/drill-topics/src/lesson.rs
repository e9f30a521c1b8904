//! What a branch teaches: a grade and a reason for each option.

use drill_core::Grade;

use crate::finding::Finding;

/// The options' IDs. No topic offers more.
pub(crate) const OPTION_IDS: [&str; 4] = ["A", "B", "C", "D"];

/// The names that every topic's lessons use.
pub(crate) mod prelude {
    pub(crate) use super::{Lesson, best, close, mistake};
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
}

pub(crate) const fn best(text: &'static str) -> Rationale {
    Rationale { grade: Grade::Best, text, finding: None }
}

/// An option that gives up little. Its text says what is good about it.
pub(crate) const fn close(text: &'static str) -> Rationale {
    Rationale { grade: Grade::Acceptable, text, finding: None }
}

pub(crate) const fn mistake(text: &'static str) -> Rationale {
    Rationale { grade: Grade::Mistake, text, finding: None }
}

impl Rationale {
    pub(crate) const fn and(self, finding: Finding) -> Self {
        Self { finding: Some(finding), ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Lesson {
    /// The class of the hand or board, as a clause: "your hand is the nuts".
    pub(crate) class: &'static str,
    reasons: [Option<Rationale>; OPTION_IDS.len()],
}

impl Lesson {
    /// `reasons` has one for each option, in order, and one of them is the best.
    pub(crate) fn new(class: &'static str, reasons: &[Rationale]) -> Self {
        Self { class, reasons: std::array::from_fn(|option| reasons.get(option).copied()) }
    }

    pub(crate) fn reasons(&self) -> impl Iterator<Item = Rationale> {
        self.reasons.iter().map_while(|&reason| reason)
    }

    /// The index of the best option.
    pub(crate) fn best(&self) -> usize {
        self.reasons().position(|reason| reason.grade == Grade::Best).expect("a lesson has a best option")
    }
}
