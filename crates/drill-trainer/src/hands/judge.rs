//! Reviews stored hands, each with its own prizes.

use drill_play::{ReviewedDecision, Stop};
use drill_review::{Comparison, Decision, Mark, MistakeKey, Reviewer, Stopped};
use drill_store::{Findings, Grounds, HandReview, MistakeDrill, StoredHand, read_prizes};

use crate::Error;

/// Each decision of a hand, and what is stored of them.
type Judged = Result<(Vec<ReviewedDecision>, HandReview), Stopped>;

#[derive(Clone)]
pub(crate) struct Judge {
    pub(crate) reviewer: Reviewer,
    pub(crate) grounds: Grounds,
}

impl Judge {
    pub(crate) fn stopped_by(&self, stop: Stop) -> Self {
        Self { reviewer: self.reviewer.stopped_by(stop), grounds: self.grounds }
    }

    pub(crate) fn reviewer_of(&self, hand: &StoredHand) -> Result<Reviewer, Error> {
        let reviewer = self.reviewer.clone();
        Ok(match &hand.prizes {
            Some(prizes) => reviewer.with_payouts(read_prizes(prizes)?),
            None => reviewer,
        })
    }

    /// Reads a hand, and gives the work that judges it.
    pub(crate) fn reviewing(&self, stored: &StoredHand) -> Result<impl FnOnce() -> Judged, Error> {
        let reviewer = self.reviewer_of(stored)?;
        let hand = stored.read()?;
        Ok(move || {
            let judged = |decision: &Decision| {
                let reviewed = ReviewedDecision::new(decision, reviewer.lesson(decision)?);
                Ok(ReviewedDecision { key: MistakeKey::for_verdict(&hand, &reviewed.verdict), ..reviewed })
            };
            let turns = hand.decisions();
            let decisions: Vec<_> = turns.iter().map(judged).collect::<Result<_, Stopped>>()?;
            let comparisons = turns
                .iter()
                .zip(&decisions)
                .flat_map(|(turn, it)| Comparison::all(turn, &it.verdict))
                .collect();
            let marks: Vec<_> = decisions.iter().filter_map(|it| Mark::of(&it.verdict)).collect();
            let drill = |decision: &ReviewedDecision| {
                let mark = Mark::of(&decision.verdict)?;
                Some(MistakeDrill { key: decision.key.clone()?, street: mark.street, cost: mark.cost() })
            };
            let drills = decisions.iter().filter_map(drill).collect();
            let not_counted = (decisions.len() - marks.len()) as u32;
            let findings = Findings { grounds: self.grounds, marks, not_counted, drills, comparisons };
            Ok((decisions, HandReview { hand: stored.clone(), findings }))
        })
    }
}
