//! The lessons of the topic "Tournament jam or fold". The options are all-in and fold.

use super::Branch;
use super::PushOrFold::{Fold, Push};
use super::TournamentStage::{Bubble, Early, FinalTable, Middle};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        (Early, Push) => BranchLesson::new(TOP_OF_A_BUTTON_RANGE)
            .best(
                "Jam. The hand is good, and you have at most 20 BB, this drill's limit for a jam early on. \
                 The money is far off, so survival adds little to the equity that you need (a rule of thumb \
                 is 3%).",
            )
            .mistake(
                "With the money so far away, folding a good hand just lets the blinds wear your stack down.",
            ),
        (Early, Fold) => BranchLesson::new(BELOW_A_BUTTON_RANGE)
            .mistake(
                "A jam this deep risks a lot to win the blinds, and a weak hand has little to fall back on.",
            )
            .best(
                "Fold. The hand is weak, and you have over 20 BB, this drill's limit for a jam early on. \
                 Survival adds little to the equity that you need (a rule of thumb is 3%), but this jam \
                 loses chips anyway.",
            ),
        (Middle, Push) => BranchLesson::new(TOP_OF_A_BUTTON_RANGE)
            .best(
                "Jam. The hand is good, and you have at most 15 BB, this drill's limit for a jam midway. \
                 Survival starts to count (a rule of thumb is 8% more equity), but the blinds are worth a \
                 lot to your stack.",
            )
            .mistake("The money is still some way off, and a better spot may not come before the blinds do."),
        (Middle, Fold) => BranchLesson::new(BELOW_A_BUTTON_RANGE)
            .mistake(
                "You are not short enough to be desperate, and this hand is too weak to risk so much on.",
            )
            .best(
                "Fold. The hand is weak, and you have over 15 BB, this drill's limit for a jam midway. \
                 Survival starts to count (a rule of thumb is 8% more equity), and your stack can wait for a \
                 better hand.",
            ),
        (Bubble, Push) => BranchLesson::new(TOP_OF_A_BUTTON_RANGE)
            .best(
                "Jam. The hand is good, and you have at most 10 BB, this drill's limit for a jam on the \
                 bubble. A lost all-in is at its most expensive here (a rule of thumb is 20% more equity), \
                 but this hand is strong enough.",
            )
            .mistake(
                "Folding even this hand may get you the smallest prize, at the cost of your chance at the \
                 large ones.",
            ),
        (Bubble, Fold) => BranchLesson::new(BELOW_A_BUTTON_RANGE)
            .mistake("One place from the money, this jam risks most or all of your stack on a weak hand.")
            .best(
                "Fold. The hand is weak, and you have over 10 BB, this drill's limit for a jam on the \
                 bubble. A lost all-in is at its most expensive here (a rule of thumb is 20% more equity).",
            ),
        (FinalTable, Push) => BranchLesson::new(TOP_OF_A_BUTTON_RANGE)
            .best(
                "Jam. The hand is good, and you have at most 12 BB, this drill's limit for a jam at a final \
                 table. Pay jumps tighten your range (a rule of thumb is 15% more equity), but a short stack \
                 needs to win chips.",
            )
            .mistake(
                "Waiting for a pay jump with a hand this good lets the blinds eat a stack that is already \
                 short.",
            ),
        (FinalTable, Fold) => BranchLesson::new(BELOW_A_BUTTON_RANGE)
            .mistake(
                "Every player who goes out before you raises your prize, and this jam risks most or all of \
                 your stack on weak cards.",
            )
            .best(
                "Fold. The hand is weak, and you have over 12 BB, this drill's limit for a jam at a final \
                 table. Pay jumps reward survival (a rule of thumb is 15% more equity).",
            ),
    }
}
