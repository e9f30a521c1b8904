//! The lessons of the topic "Check-raise". The options are fold, call and check-raise.

use super::Branch;
use super::Favours::{Button, Caller};
use super::HandKind::{ComboDraw, Draw, Strong, Weak};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        (Caller, Strong) => BranchLesson::new(LOW_FLOP_STRONG_HAND)
            .mistake("You have two pair or better, which is far too strong to fold.")
            .mistake("Calling keeps the pot small, and lets the button check behind on the turn.")
            .best(
                "Check-raise for value. You have two pair or better and several pots behind, so build the \
                 pot now.",
            )
            .and(WorseHandsContinue),
        (Caller, ComboDraw) => BranchLesson::new(LOW_FLOP_COMBO_DRAW)
            .mistake("Twelve outs or more are far too many to fold to one bet.")
            .close("Calling sees the turn with all of your outs, and risks no re-raise.")
            .best(
                "Check-raise as a semi-bluff. You can win the pot now, and otherwise you have twelve outs or \
                 more.",
            ),
        (Caller, Draw) => BranchLesson::new(LOW_FLOP_DRAW)
            .mistake("Folding gives up a good draw with an overcard, and the chips behind that it can win.")
            .best(
                "Call. One card alone does not bring the draw in often enough for this price, but you can \
                 win more when it hits, and you have an overcard as well.",
            )
            .close("A check-raise is a fair semi-bluff: it can win the pot now, with outs in reserve.")
            .and(BetterHandsFold),
        (Caller, Weak) => BranchLesson::new(LOW_FLOP_OVERCARDS)
            .mistake(
                "The button can miss a low flop too, and folding two good overcards makes the bet too easy.",
            )
            .best("Call. Two good overcards have six cards that make top pair, and the bet is not large.")
            .close("A check-raise is a bluff with six cards that make top pair, though it builds a pot out of position.")
            .and(BetterHandsContinue),
        (Button, Strong) => BranchLesson::new(HIGH_FLOP_PAIR)
            .mistake("Your pair is ahead of every unpaired hand, and one bet is too early to give it up.")
            .and(UsuallyAhead)
            .best(
                "Call. A decent pair is well worth one bet, and calling keeps the button's bluffs in and the \
                 pot under control.",
            )
            .close("A check-raise protects your pair, though it builds a big pot out of position.")
            .and(WorseHandsFold),
        (Button, ComboDraw) => BranchLesson::new(HIGH_FLOP_COMBO_DRAW)
            .mistake("Even on the raiser's kind of flop, twelve outs or more are far too many to fold.")
            .close(
                "Calling draws to twelve outs or more at the button's price, and keeps the pot smaller out \
                 of position.",
            )
            .best(
                "Check-raise as a semi-bluff. A raise can win the pot at once, and two draws leave you many \
                 outs when it does not.",
            ),
        (Button, Draw) => BranchLesson::new(HIGH_FLOP_DRAW)
            .mistake("Eight outs or more, with several pots behind, are too good to fold to one bet.")
            .best(
                "Call. One card alone does not bring the draw in often enough for this price, but there is \
                 much more to win when it hits.",
            )
            .close("A check-raise adds a way to win without hitting, and your outs back it up."),
        (Button, Weak) => BranchLesson::new(HIGH_FLOP_MISSED)
            .best(
                "Fold. You have no pair, no overcard and no draw that one card completes, on a flop that \
                 favours the raiser.",
            )
            .mistake(
                "Calling out of position with no pair and no real draw pays for a turn that will seldom help \
                 enough.",
            )
            .mistake(
                "A check-raise bluff needs outs for the times that it fails, and this hand has almost none.",
            )
            .and(BetterHandsContinue),
    }
}
