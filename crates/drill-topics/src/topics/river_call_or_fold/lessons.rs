//! The lessons of the topic "Facing a river bet". The options are fold, call and raise.

use super::Branch::{self, Marginal, Strong, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Strong => BranchLesson::new(VERY_STRONG)
            .mistake("Folding a hand this strong to a small bet throws the pot away.")
            .mistake("Calling lets the big blind name a cheap price for the showdown, and misses value.")
            .best("Raise for value. Your hand is very strong, so ask for more than this small bet.")
            .and(WorseHandsContinue),
        Marginal => BranchLesson::new(BLUFF_CATCHER)
            .mistake("If you fold a pair this good, the big blind can bluff too easily.")
            .best(
                "Call. You beat every unpaired bluff, and at this price you can lose two times in three and \
                 still come out ahead.",
            )
            .mistake("A raise gains nothing from the bluffs, and your pair is too weak to raise for value.")
            .and(WorseHandsFold),
        Weak => BranchLesson::new(WEAK)
            .best(
                "Fold. Against a pot-sized bet you can give up about half of your hands, and yours is no \
                 better than bottom pair.",
            )
            .mistake("This call must win one time in three, and you have better hands to catch bluffs with.")
            .mistake("A raise would be an expensive bluff, against a bet that already claims a strong hand.")
            .and(BetterHandsContinue),
    }
}
