//! The lessons of the topic "River bluff". The options are a check, a small bet, a large bet and all-in.

use super::Branch::{self, Capped, MissedFlushDraw, Overcards};
use super::Depth::{Deep, Shallow};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        MissedFlushDraw(Deep) => BranchLesson::new(MISSED_FLUSH_DRAW)
            .close("Giving up risks nothing more, and not every missed draw has to bluff.")
            .close("A small bluff risks the least, so it need not work as often.")
            .and(BetterHandsFold)
            .best(
                "Bet large. With ten-high or worse you have next to no showdown value to lose, and the river \
                 is a high card that you could well hold.",
            )
            .and(BetterHandsFold)
            .close("An all-in puts on the most pressure, and has to work the most often.")
            .and(BetterHandsFold),
        MissedFlushDraw(Shallow) => BranchLesson::new(MISSED_FLUSH_DRAW_ACE_HIGH)
            .best(
                "Check. Ace-high can still beat a missed draw, and it makes a poor bluff: your two cards of \
                 the suit leave the big blind fewer missed flush draws to hold.",
            )
            .mistake("A small bet offers the big blind a good price, and gives up your free showdown.")
            .and(BetterHandsContinue)
            .mistake(
                "A large bet turns ace-high into a bluff, while you hold the suit that you want the big \
                 blind to have missed with.",
            )
            .and(BetterHandsContinue)
            .mistake("An all-in stakes your whole stack on a bluff, against a player who has called twice.")
            .and(BetterHandsContinue),
        Capped => BranchLesson::new(SHOWDOWN_VALUE)
            .best(
                "Check. Your hand can win a showdown for free, and it gains too little from a bet to risk a \
                 check-raise.",
            )
            .mistake("A small bet is too thin for value with this hand, and it reopens the betting.")
            .mistake(
                "A large bet risks three quarters of the pot with a hand that could show down for nothing.",
            )
            .mistake("An all-in risks your whole stack with a hand that could show down for nothing.")
            .and(BetterHandsContinue),
        Overcards(Deep) => BranchLesson::new(MISSED_OVERCARDS)
            .close("A check risks nothing more, and you do not have to bluff every miss.")
            .close("A small bluff is the cheapest way to try for the pot.")
            .and(BetterHandsFold)
            .best(
                "Bet large. The river is a high card that you could well hold, and a hand that cannot beat a \
                 pair or ace-high has little to lose by bluffing.",
            )
            .and(BetterHandsFold)
            .close("An all-in is the boldest form of the same bluff, and it needs the most folds.")
            .and(BetterHandsFold),
        Overcards(Shallow) => BranchLesson::new(MISSED_OVERCARDS_ACE_HIGH)
            .best("Check. Ace-high can still beat a missed draw, so keep your bluffs for hands that cannot.")
            .mistake("A small bet gives the big blind a cheap call, and costs you a free showdown.")
            .and(BetterHandsContinue)
            .mistake(
                "A large bet turns ace-high into a bluff, on a board whose top card has not changed since \
                 the flop.",
            )
            .and(BetterHandsContinue)
            .mistake(
                "The all-in turns a hand that could show down for nothing into a bluff for your whole stack.",
            )
            .and(BetterHandsContinue),
    }
}
