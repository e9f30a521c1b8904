//! The lessons of the topic "Turn probe bet". The options are a check, a small bet and a large bet.

use super::Branch::{self, Medium, Strong, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Strong => BranchLesson::new(STRONG)
            .close("A check hides your strength and lets the button bet, at the risk of a second free card.")
            .close("A small bet also gets value, and leaves a smaller pot for the river.")
            .and(WorseHandsContinue)
            .best(
                "Bet large. The button passed up a bet on the flop and may check again, so build the pot \
                 yourself.",
            )
            .and(WorseHandsContinue),
        Medium => BranchLesson::new(MEDIUM)
            .mistake("Checking keeps the pot small, but gives the button's overcards another free card.")
            .best("Bet small. A medium pair gets a little value, and makes overcards pay to see the river.")
            .mistake("A large bet builds too big a pot for a medium pair."),
        Weak => BranchLesson::new(WEAK)
            .best(
                "Check. The turn is a high card that the button could well hold, and a low pair wants a \
                 cheap showdown.",
            )
            .mistake("A low pair is too weak to bet for value, even at a small size.")
            .and(WorseHandsFold)
            .mistake("A large bet builds a big pot out of position with a low pair.")
            .and(WorseHandsFold),
    }
}

pub(super) fn without_a_pair(branch: Branch) -> Option<BranchLesson> {
    Some(match branch {
        Weak => BranchLesson::new(WEAK)
            .best(
                "Check. The turn is a high card that the button could well hold, and you have no pair and no \
                 real draw to bet with.",
            )
            .mistake(
                "A small bluff offers the button a good price, and you have no real draw to fall back on.",
            )
            .and(BetterHandsContinue)
            .mistake(
                "A large bluff risks most of the pot out of position, with no real draw to fall back on.",
            )
            .and(BetterHandsContinue),
        _ => return None,
    })
}
