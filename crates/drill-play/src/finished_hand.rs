//! A hand that was played here.

use drill_history::read_histories;
use drill_review::OwnHand;

/// A hand that was played here, ready to be stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedHand {
    /// With only the cards that the learner saw.
    pub phh: String,
    /// One of [`FinishedHand::SOURCES`].
    pub source: &'static str,
}

impl FinishedHand {
    pub(crate) const AT_A_TABLE: &str = "Practice table";
    pub(crate) const IN_A_DUEL: &str = "Solver";
    /// Where hands are played here, all for chips.
    pub const SOURCES: [&str; 2] = [Self::AT_A_TABLE, Self::IN_A_DUEL];

    pub(crate) fn read(&self) -> Option<OwnHand> {
        OwnHand::new(read_histories(&self.phh).next()?.ok()?, None).ok()
    }
}
