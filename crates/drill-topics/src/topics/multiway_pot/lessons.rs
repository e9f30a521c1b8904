//! The lessons of the topic "Multiway pot". The options are a check, and bets of a third and two thirds of the pot.

use super::Branch::{self, Strong, TopPair, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Strong => BranchLesson::new(VERY_STRONG)
            .mistake(
                "Slow-playing risks a free card for several opponents, on a flop that allows a flush draw.",
            )
            .close("A small bet also builds the pot, and gives the draws a cheaper card.")
            .best(
                "Bet large. Each extra opponent is another chance that a pair or a draw is out, so charge \
                 them while your hand is this strong.",
            ),
        TopPair => BranchLesson::new(TOP_PAIR)
            .close("A check keeps the pot small against several players, and shows you what the button does.")
            .best(
                "Bet small. Top pair is worth a bet, but against several players it does not want a huge \
                 pot.",
            )
            .mistake(
                "A large bet builds a big pot with one pair, and each extra opponent makes two pair or a set \
                 more likely.",
            ),
        Weak => BranchLesson::new(WEAK)
            .best(
                "Check. A pair below every flop card is too weak to bet into several players, and it has \
                 just two cards that make a set.",
            )
            .mistake(
                "Even a small bet puts chips in against several players with a pair that any flopped pair \
                 beats.",
            )
            .mistake(
                "A large bet risks two thirds of the pot on getting past every opponent, with little to fall \
                 back on.",
            ),
    }
}

pub(super) fn without_a_pair(branch: Branch) -> Option<BranchLesson> {
    Some(match branch {
        Weak => BranchLesson::new(WEAK)
            .best("Check. A bluff needs everyone to fold, and each extra opponent makes that less likely.")
            .mistake(
                "A small bluff offers several players a good price, and you have no pair and no real draw to \
                 fall back on.",
            )
            .mistake(
                "A large bluff risks two thirds of the pot on getting past every opponent, with no pair and \
                 no real draw.",
            ),
        _ => return None,
    })
}
