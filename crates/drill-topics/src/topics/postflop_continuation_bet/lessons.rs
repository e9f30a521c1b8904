//! The lessons of the topic "Continuation bet". The options are a check, and bets of a third, three quarters and more than the pot.

use super::Branch::{self, DryWithAdvantage, DryWithout, SemiWet, Wet};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        DryWithAdvantage => BranchLesson::new(DRY_FLOP)
            .close(
                "With no flush draw to fear, a free card costs little, and a check hides the strength of \
                 your hand.",
            )
            .best(
                "Bet small. A high, dry flop favours the raiser, and there are few draws to charge, so a \
                 small bet gets value at little risk.",
            )
            .and(WorseHandsContinue)
            .close("A larger bet builds the pot faster with a good hand.")
            .and(WorseHandsContinue)
            .mistake("An overbet risks more than the pot, on a flop with few draws to charge."),
        DryWithout => BranchLesson::new(DRY_FLOP_MIDDLING_HAND)
            .best(
                "Check. Your hand can win a showdown, but it gains little from a bet and would hate a \
                 check-raise. A strong hand would have more reason to bet.",
            )
            .close("A small bet risks little, and can end the hand before you are outdrawn.")
            .close("A larger bet puts on more pressure, for more risk.")
            .mistake("An overbet risks more than the pot with a hand that could see the turn for free."),
        SemiWet => BranchLesson::new(SEMI_WET_FLOP_BIG_HAND)
            .close("A check hides a strong hand and invites a bet on the turn, at the cost of a free card.")
            .close("A small bet also gets value, and builds the pot more slowly.")
            .and(WorseHandsContinue)
            .best(
                "Bet large. Your hand is strong and the flop allows draws, so build the pot and charge them \
                 now.",
            )
            .and(WorseHandsContinue)
            .close("An overbet charges the draws the most, and your hand is strong enough for a big pot."),
        Wet => BranchLesson::new(WET_FLOP_BIG_HAND)
            .close("A check hides a strong hand, and keeps the pot small until you have seen the turn.")
            .close("A small bet also gets value, and gives the draws a cheaper card.")
            .and(WorseHandsContinue)
            .best(
                "Bet large. The flop allows both flush and straight draws, so a strong hand should charge \
                 them now.",
            )
            .and(WorseHandsContinue)
            .close(
                "An overbet charges the flush and straight draws the most, with a hand that can stand a big \
                 pot.",
            ),
    }
}

pub(super) fn without_a_pair(branch: Branch) -> Option<BranchLesson> {
    Some(match branch {
        DryWithAdvantage => BranchLesson::new(DRY_FLOP)
            .close("A check takes a free card, which may pair you or turn a backdoor draw into a real one.")
            .best(
                "Bet small. A high, dry flop favours the raiser, so a cheap bet can win the pot now, and a \
                 backdoor draw gives you turns to go on with.",
            )
            .close("A larger bet puts on more pressure, for more risk.")
            .mistake(
                "An overbet risks more than the pot with no pair, where a much smaller bet can also win it.",
            ),
        SemiWet => BranchLesson::new(SEMI_WET_FLOP_DRAW)
            .close("A check takes a free card for your draw, with no risk of a check-raise.")
            .close("A small bet can win the pot now, and sets a low price for your own draw.")
            .best(
                "Bet large as a semi-bluff. You can win the pot now, and otherwise you have built it for the \
                 times that your draw comes in.",
            )
            .close("An overbet puts on the most pressure, and your outs back it up."),
        Wet => BranchLesson::new(WET_FLOP_DRAW)
            .close("A check sees the turn for nothing, and keeps you from being check-raised off your draw.")
            .close("A small bet is a cheap semi-bluff, which builds the pot a little for your draw.")
            .best(
                "Bet large as a semi-bluff. A good draw has two ways to win: at once, or by hitting in a \
                 bigger pot.",
            )
            .close("An overbet presses hardest for the pot now, with outs in reserve."),
        _ => return None,
    })
}
