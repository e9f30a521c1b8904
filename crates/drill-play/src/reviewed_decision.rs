//! A verdict, with the drill that it can become.

use drill_review::{Decision, Lesson, MistakeKey, Verdict};
use serde::Serialize;

use crate::{Exercise, FinishedHand, Solution};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct ReviewedDecision {
    pub verdict: Verdict,
    /// Its options and ranges as a drill shows them, where any basis fits it.
    pub solution: Option<Solution>,
    /// The subject under which its mistake is drilled.
    pub subject: String,
    /// The key of that drill, where it is a mistake.
    pub key: Option<String>,
}

impl ReviewedDecision {
    /// Its `key` is left empty, since that needs the finished hand.
    pub fn new(decision: &Decision, lesson: Lesson) -> Self {
        let subject = MistakeKey::subject(lesson.verdict.street);
        Self {
            key: None,
            verdict: lesson.verdict.clone(),
            solution: lesson.into_drill(decision).map(|drill| Exercise::of(drill, &subject).solution),
            subject,
        }
    }

    /// Gives each mistake the key that its drill has once the hand is stored.
    pub(crate) fn with_drills(mut decisions: Vec<Self>, hand: Option<&FinishedHand>) -> Vec<Self> {
        if let Some(hand) = hand.and_then(FinishedHand::read) {
            decisions.iter_mut().for_each(|it| it.key = MistakeKey::for_verdict(&hand, &it.verdict));
        }
        decisions
    }
}
