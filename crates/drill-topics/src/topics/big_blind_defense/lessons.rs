//! The lessons of the topic "Big blind defense". The options are fold, call and 3-bet.

use super::Branch::{self, Playable, Strong, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Strong => BranchLesson::new(STRONG_TO_THE_OPENER)
            .mistake(
                "This is one of your best hands against this opener, and folding it gives away far too much.",
            )
            .mistake(
                "Calling plays a small pot out of position with a hand that would earn more in a large one.",
            )
            .best(
                "3-bet. You build the pot with a strong hand, and the less that is left behind, the less the \
                 opener gains from position.",
            ),
        Playable => BranchLesson::new(PLAYABLE_TO_THE_OPENER)
            .mistake(
                "Your blind is a discount on the call, and folding hands like this makes stealing it too \
                 easy.",
            )
            .best("Call. You close the action at a reduced price, with a hand that is worth a flop.")
            .mistake(
                "A 3-bet builds a big pot out of position, with a hand that does better seeing a cheap flop.",
            ),
        Weak => BranchLesson::new(WEAK_TO_THE_OPENER)
            .best(
                "Fold. The blind is already spent, and even at a discount this hand wins too little out of \
                 position.",
            )
            .mistake(
                "The price tempts, but out of position this hand has to give up too often to collect its \
                 share of the pot.",
            )
            .mistake(
                "A 3-bet bluff needs something to fall back on, and there are better hands to make it with.",
            ),
    }
}
