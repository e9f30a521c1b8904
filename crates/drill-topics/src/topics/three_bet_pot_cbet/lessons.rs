//! The lessons of the topic "C-bet in a 3-bet pot". The options are a check, and bets of a third and two thirds of the pot.

use super::Branch;
use super::FlopKind::{Dry, Wet};
use super::HandStrength::{Strong, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        (Dry, Strong) => BranchLesson::new(DRY_FLOP_STRONG_HAND)
            .close("With no flush draw to fear, a check costs little and hides your strength.")
            .best(
                "Bet small. There are few draws to charge, so a small bet gets value and starts to build the \
                 pot.",
            )
            .close("A larger bet builds the pot faster, and your hand is strong enough for it."),
        (Wet, Strong) => BranchLesson::new(WET_FLOP_STRONG_HAND)
            .close("A check hides a strong hand and invites a turn bet, at the cost of a free card.")
            .close("A small bet also gets value, and leaves more to bet on later streets.")
            .and(WorseHandsContinue)
            .best(
                "Bet large. The flop allows both flush and straight draws, so charge them now with a strong \
                 hand.",
            ),
        (Dry, Weak) => BranchLesson::new(DRY_FLOP_BELOW_TOP_PAIR)
            .best(
                "Check. A pocket pair under the top card has little to fear from draws here, and it would \
                 rather reach a showdown than play a big pot.",
            )
            .close("A small bet costs little, and denies the big blind a free card.")
            .close("A larger bet can take the pot down now, before your pair faces more cards."),
        (Wet, Weak) => BranchLesson::new(WET_FLOP_MISSED)
            .best(
                "Check. With no pair and no real draw on a low, connected flop, take a free card for your \
                 two overcards.",
            )
            .close("A small bet is a cheap try for the pot, with two overcards to fall back on.")
            .close("A larger bet represents an overpair, which a 3-bettor could well hold."),
    }
}
