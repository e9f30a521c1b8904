//! The lessons of the topic "River value bet". The options are a check, and bets of a third, three quarters and more than the pot.

use super::Branch::{self, Medium, Nuts, Strong};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Nuts => BranchLesson::new(NUTS)
            .mistake("Checking back ends the hand and wins nothing more with one of your very best holdings.")
            .close("A small bet offers the easiest call, and earns less from each one.")
            .and(WorseHandsContinue)
            .close("A large bet earns well, and a hand this strong can ask for a little more.")
            .and(WorseHandsContinue)
            .best(
                "Overbet. Your hand is the nuts or very nearly, so ask for the most from a player who has \
                 called twice.",
            )
            .and(WorseHandsContinue),
        Strong => BranchLesson::new(SHORT_OF_THE_NUTS)
            .mistake("Checking back for fear of the better hands misses value from the worse ones.")
            .and(UsuallyAhead)
            .close("A small bet also gets value, and risks less against a better hand.")
            .and(WorseHandsContinue)
            .best("Bet large. After a checked turn, top pair is strong enough for a full-sized value bet.")
            .and(WorseHandsContinue)
            .close(
                "An overbet earns more from each worse hand that calls, and risks more against the better \
                 ones.",
            ),
        Medium => BranchLesson::new(BELOW_TOP_PAIR)
            .best(
                "Check. A pair below top pair can win a showdown for free, and it gains too little from a \
                 bet to risk a check-raise.",
            )
            .mistake("Even a small bet is too thin with this pair, and it reopens the betting.")
            .mistake(
                "A large bet risks three quarters of the pot with a pair that could show down for nothing.",
            )
            .mistake(
                "An overbet risks more than the pot with a pair that is far too weak to ask for so much.",
            ),
    }
}
