//! A review that can be shown at any level of visibility.

use drill_bots::{RankedCharts, Read, Review, Visibility};
use drill_review::Decision;
use drill_table::{Action, Hand};

/// On a later street with four or more, a review has only the coach's estimate, and that without the reads.
pub(super) fn is_for_a_review(decision: &Decision) -> bool {
    decision.table().board().cards().is_empty() || decision.has_a_postflop_solve()
}

/// One decision. A read moves the coach's figures and grade as well as its words, and the learner may hide
/// the reads after acting, so the decision is also reviewed without them.
pub(super) struct Reviewed {
    without_reads: Review,
    /// Where the learner was shown any.
    with_reads: Option<Review>,
    /// Where a review can judge it.
    pub(super) decision: Option<Decision>,
}

impl Reviewed {
    pub(super) fn new(
        hand: &Hand,
        reads: &[Option<Read>],
        action: Action,
        charts: &RankedCharts,
    ) -> Option<Self> {
        let view = &hand.view(hand.table().legal().filter(|legal| legal.allows(action))?.seat)?;
        let has_reads = reads.iter().any(Option::is_some);
        Some(Self {
            without_reads: Review::of(view, &[], action, charts)?,
            with_reads: if has_reads { Review::of(view, reads, action, charts) } else { None },
            decision: Decision::at(hand, action).filter(is_for_a_review),
        })
    }

    pub(super) fn shown_at(&self, visibility: Visibility) -> &Review {
        self.with_reads.as_ref().filter(|_| visibility >= Visibility::Reads).unwrap_or(&self.without_reads)
    }
}
