//! The lessons of the topic "Semi-bluff". The options are fold, call and raise.

use super::Branch::{self, Combo, Flush, Gutshot, OpenEndedDeep, OpenEndedShort};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Combo => BranchLesson::new(COMBO_DRAW)
            .mistake("Two draws at once have twelve outs or more, so folding is a large error.")
            .close("Calling keeps all of your outs for the price of this bet, and risks no re-raise.")
            .best(
                "Raise as a semi-bluff. You win at once if the bettor folds, and you have outs enough to \
                 welcome a big pot otherwise.",
            ),
        Flush => BranchLesson::new(LOW_FLUSH_DRAW)
            .mistake("Nine outs to a flush are worth more than this bet, counting what you can win later.")
            .best(
                "Call. One card alone does not bring the flush in often enough for this price, but you can \
                 win more when it does. Calling also keeps the pot small in case a higher flush draw is out.",
            )
            .close("A raise can win the pot now, with nine outs in reserve."),
        OpenEndedDeep => BranchLesson::new(STRAIGHT_DRAW_DEEP)
            .mistake("A straight can win a deep stack, and folding gives that chance away.")
            .close(
                "Calling sees the turn for less, and deep stacks leave plenty to win when the straight \
                 comes.",
            )
            .best(
                "Raise as a semi-bluff. Deep stacks let you threaten more bets, and you have eight outs if \
                 the bettor stays in.",
            )
            .and(BetterHandsFold),
        OpenEndedShort => BranchLesson::new(STRAIGHT_DRAW_SHORT)
            .mistake("Eight outs are enough to continue against one bet, even with a shorter stack.")
            .best(
                "Call. One card alone does not bring the straight in often enough for this price, but there \
                 are chips behind to win, and a call commits few of yours.",
            )
            .close("A raise can win the pot at once, and you still have eight outs if it does not.")
            .and(BetterHandsFold),
        Gutshot => BranchLesson::new(BARE_GUTSHOT)
            .best(
                "Fold. A bare gutshot is too weak for a bet this large; with overcards or a backdoor flush \
                 draw it could continue.",
            )
            .mistake(
                "Four outs hit the turn about one time in twelve, and you may face another bet when they \
                 miss.",
            )
            .mistake(
                "You have better draws to raise with: this one has too few outs for the times that the raise \
                 fails.",
            ),
    }
}
