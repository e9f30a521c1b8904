//! The lessons of the topic "Pot odds and equity". The options are call and fold.

use drill_eval::DrawType::{Combo, Flush, Gutshot, OpenEnded};

use super::Branch;
use super::CallOrFold::{Call, Fold};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        (Flush, Call) => BranchLesson::new(FLUSH_DRAW)
            .best(
                "Call. The all-in lets you see both cards for one payment, and a flush draw comes in often \
                 enough for this price.",
            )
            .mistake(
                "You have no pair yet, but at this price folding a flush draw gives up more than it saves.",
            ),
        (Flush, Fold) => BranchLesson::new(FLUSH_DRAW)
            .mistake("A bare flush draw misses about two times in three, and this bet is too large for that.")
            .best(
                "Fold. The price is too high for a flush draw alone, and an all-in leaves nothing more to \
                 win when you hit.",
            ),
        (OpenEnded, Call) => BranchLesson::new(STRAIGHT_DRAW)
            .best(
                "Call. Eight outs, with the turn and the river both paid for, are enough against a bet this \
                 small.",
            )
            .mistake("Folding surrenders a share of the pot that is worth more than the call costs."),
        (OpenEnded, Fold) => BranchLesson::new(STRAIGHT_DRAW)
            .mistake(
                "Eight outs look like plenty, but the straight arrives too seldom to repay a bet of this \
                 size.",
            )
            .best(
                "Fold. A straight draw needs a better price than this, and an all-in leaves no later bets to \
                 make up the gap.",
            ),
        (Combo, Call) => BranchLesson::new(COMBO_DRAW)
            .best(
                "Call. With a flush draw and a straight draw you hit about half the time, well above what \
                 the price asks.",
            )
            .mistake(
                "Twelve outs or more make the strongest kind of draw, and folding it wastes that equity.",
            ),
        (Combo, Fold) => BranchLesson::new(COMBO_DRAW)
            .mistake(
                "This drill's rule of thumb turns down even a combo draw at this size, though the real price \
                 is often good enough.",
            )
            .best(
                "Fold, by this drill's cautious rule of thumb for overbets. At the table, work out the real \
                 price first.",
            ),
        (Gutshot, Call) => BranchLesson::new(GUTSHOT)
            .best("Call. The bet is so small that even four outs cover it.")
            .mistake(
                "A gutshot is a weak draw, but folding to a tiny bet gives up a share that costs almost \
                 nothing to keep.",
            ),
        (Gutshot, Fold) => BranchLesson::new(GUTSHOT)
            .mistake(
                "Four outs miss about five times in six, so this call loses money even with two cards to \
                 come.",
            )
            .best(
                "Fold. A gutshot needs a tiny bet or chips behind to win later, and this all-in offers \
                 neither.",
            ),
    }
}
