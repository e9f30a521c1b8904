//! The lessons of the topic "Squeeze play". The options are fold, call and squeeze.

use super::Branch::{self, Premium, Speculative, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Premium => BranchLesson::new(PREMIUM)
            .mistake(
                "Even against an early open this hand is too strong to fold, with so much already in the \
                 pot.",
            )
            .mistake("Calling makes a crowded pot, in which a premium is outdrawn more often.")
            .best("Squeeze. You win the dead money at once, or play a big pot with a top hand and position."),
        Speculative => BranchLesson::new(SPECULATIVE)
            .mistake(
                "Folding passes up a cheap chance, in position, to flop a hand that can win a whole stack.",
            )
            .best(
                "Call. Position, deep stacks and several opponents are just what a hand needs when it hits \
                 seldom but hard.",
            )
            .mistake(
                "A squeeze runs into the strongest opening range at the table, and a 4-bet would cost you \
                 the flop that you wanted.",
            ),
        Weak => BranchLesson::new(WEAK_TO_A_CALLED_OPEN)
            .best(
                "Fold. The early raiser and anyone who calls that raise usually hold good hands, and an \
                 offsuit hand like this one does poorly against them.",
            )
            .mistake(
                "Against several players this hand too often makes a second-best pair, and the blinds can \
                 still squeeze.",
            )
            .mistake(
                "This squeeze must get past the early raiser and everyone else, and there are better hands \
                 to bluff with.",
            ),
    }
}
