//! The verdicts on a stored hand.

use drill_review::{Decision, Lesson, Mark, OwnHand, Reviewer, Stopped, Verdict};
use serde::Serialize;

use crate::mistake_drills::MistakeKey;
use crate::store::Review;
use crate::{Exercise, HandId, Solution, Subject};

/// One of hero's decisions.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedDecision {
    /// The judgment.
    pub verdict: Verdict,
    /// Its options and ranges as a drill shows them, where it has a grade.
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
}

/// Each decision, and what is stored of them.
pub(crate) fn review(
    reviewer: &Reviewer,
    id: HandId,
    hand: &OwnHand,
) -> Result<(Vec<ReviewedDecision>, Review), Stopped> {
    let judged = |decision: &Decision| {
        let reviewed = ReviewedDecision::new(decision, reviewer.lesson(decision)?);
        Ok(ReviewedDecision { key: MistakeKey::for_verdict(hand, &reviewed.verdict), ..reviewed })
    };
    let decisions: Vec<_> = hand.decisions().iter().map(judged).collect::<Result<_, _>>()?;
    let marks = decisions.iter().filter_map(|it| Some((Mark::of(&it.verdict)?, it.key.clone()))).collect();
    Ok((decisions, Review { hand: id, marks }))
}
