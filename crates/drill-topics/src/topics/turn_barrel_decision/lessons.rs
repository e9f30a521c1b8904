//! The lessons of the topic "Turn barrel". The options are a check, and bets of half and four fifths of the pot.

use super::Branch::{self, BlankOnDry, BlankOnWet, Broadway, DrawComplete};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        DrawComplete => BranchLesson::new(TURN_COMPLETES_A_DRAW)
            .best(
                "Check. The turn completes draws that could have called the flop, and a pair below top pair \
                 wants a cheap showdown. A strong hand would have more reason to bet.",
            )
            .mistake(
                "A half-pot bet is too thin with this pair, and a check-raise would put you in a hard spot.",
            )
            .mistake("A large bet builds a big pot just as more hands have come to beat your pair."),
        Broadway => BranchLesson::new(OVERCARD_TURN_STRONG_HAND)
            .mistake("Checking gives a free river, and misses a street of value with a strong hand.")
            .close("Half the pot also gets value, and builds a smaller pot for the river.")
            .and(WorseHandsContinue)
            .best(
                "Bet large. The turn is above every flop card and your hand is strong, so build the pot for \
                 a river bet.",
            )
            .and(WorseHandsContinue),
        BlankOnWet => BranchLesson::new(BLANK_TURN_STRONG_HAND)
            .mistake("A check gives every draw a free river and misses a street of value.")
            .best("Bet half the pot. The turn changed little, so a good pair can go on charging the draws.")
            .mistake("A larger bet charges the draws more, but it builds a big pot with one pair."),
        BlankOnDry => BranchLesson::new(BLANK_TURN_MODEST_HAND)
            .best(
                "Check. The turn brings no new threat, and your hand is too weak to bet for value but can \
                 still win a showdown. A strong hand would have more reason to bet.",
            )
            .mistake(
                "There is no flush draw to charge, and half the pot is a lot to pay to protect a modest \
                 hand.",
            )
            .mistake(
                "A large bet swells the pot on a blank, with a hand that would rather reach the showdown \
                 cheaply.",
            ),
    }
}

pub(super) fn without_a_pair(branch: Branch) -> Option<BranchLesson> {
    Some(match branch {
        Broadway => BranchLesson::new(OVERCARD_TURN_DRAW)
            .mistake("Checking takes a free river, but passes up a good card to bluff on.")
            .close("Half the pot is a cheaper semi-bluff, with the same outs behind it.")
            .best(
                "Bet large as a semi-bluff. The turn is a high card that you could well hold, and you have \
                 outs if the big blind stays in.",
            )
            .and(BetterHandsFold),
        _ => return None,
    })
}
