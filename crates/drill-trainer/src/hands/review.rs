//! The verdicts on a stored hand.

use drill_review::{Decision, Lesson, Mark, Verdict};
use serde::Serialize;

use super::{Judge, read_stored};
use crate::mistake_drills::MistakeKey;
use crate::store::{Findings, MistakeDrill, Review, StoredHand};
use crate::{Error, Exercise, FinishedHand, Solution, Subject};

/// One of hero's decisions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedDecision {
    /// The judgment.
    pub verdict: Verdict,
    /// Its options and ranges as a drill shows them, where any basis fits it.
    pub solution: Option<Solution>,
    /// The subject under which its mistake is drilled.
    pub subject: Subject,
    /// The key of that drill, where it is a mistake.
    pub key: Option<String>,
}

impl ReviewedDecision {
    pub(crate) fn new(decision: &Decision, lesson: Lesson) -> Self {
        Self {
            subject: Subject::Mistakes(lesson.verdict.street),
            key: None,
            verdict: lesson.verdict.clone(),
            solution: Exercise::of_lesson(decision, lesson).map(|exercise| exercise.solution),
        }
    }

    /// Gives each mistake the key that its drill has once the hand is stored.
    pub(crate) fn with_drills(mut decisions: Vec<Self>, hand: Option<&FinishedHand>) -> Vec<Self> {
        if let Some(Ok(hand)) = hand.map(|hand| read_stored(&hand.phh)) {
            decisions.iter_mut().for_each(|it| it.key = MistakeKey::for_verdict(&hand, &it.verdict));
        }
        decisions
    }
}

/// Each decision, and what is stored of them.
pub(crate) fn review(judge: &Judge, stored: &StoredHand) -> Result<(Vec<ReviewedDecision>, Review), Error> {
    let reviewer = judge.reviewer_of(stored)?;
    let hand = stored.read()?;
    let judged = |decision: &Decision| {
        let reviewed = ReviewedDecision::new(decision, reviewer.lesson(decision)?);
        Ok(ReviewedDecision { key: MistakeKey::for_verdict(&hand, &reviewed.verdict), ..reviewed })
    };
    let decisions: Vec<_> = hand.decisions().iter().map(judged).collect::<Result<_, Error>>()?;
    let marks: Vec<_> = decisions.iter().filter_map(|it| Mark::of(&it.verdict)).collect();
    let drill = |decision: &ReviewedDecision| {
        let mark = Mark::of(&decision.verdict)?;
        Some(MistakeDrill { key: decision.key.clone()?, street: mark.street, cost: mark.cost() })
    };
    let drills = decisions.iter().filter_map(drill).collect();
    let not_counted = (decisions.len() - marks.len()) as u32;
    Ok((decisions, Review::new(stored, Findings { grounds: judge.grounds, marks, not_counted, drills })))
}
