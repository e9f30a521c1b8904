//! What the formats share about answers.

use drill_gen::{Drill, Grade};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shown {
    Questions,
    /// The questions with their answers.
    Answers,
}

pub(super) fn has_no_mistake(drill: &Drill) -> bool {
    drill.facts.options.iter().all(|option| option.grade != Grade::Mistake)
}
