//! Reviews stored hands, each with its own prizes.

use drill_preflop::{read_payouts, split_amounts};
use drill_review::Reviewer;
use drill_table::Payouts;

use super::Grounds;
use crate::store::StoredHand;
use crate::{Error, Stop};

/// A reviewer, and what its verdicts rest on.
#[derive(Clone)]
pub(crate) struct Judge {
    pub(crate) reviewer: Reviewer,
    pub(crate) grounds: Grounds,
}

pub(crate) fn read_prizes(text: &str) -> Result<Payouts, Error> {
    split_amounts(text).and_then(|prizes| read_payouts(&prizes)).map_err(Error::invalid)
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
}
