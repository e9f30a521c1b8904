//! The lessons of the topic "Preflop decision". The options are fold, raise and limp when first in, and otherwise fold, call and raise.
//!
//! `Early` includes the hijack and the blinds, which sometimes have position, so its reasons do not claim otherwise.

use super::Branch::{self, FacingOpen, FacingThreeBet, Open};
use super::SeatGroup::{Early, Late};
use crate::category::Category::{Marginal, Playable, Premium, Strong, Trash};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Open(Premium, Late) => BranchLesson::new(PREMIUM)
            .mistake("Folding throws away one of the best starting hands, from one of the best seats.")
            .best("Raise. A premium is far ahead of the unknown hands behind you, so start building the pot.")
            .mistake(
                "Limping offers the blinds a cheap flop, and keeps the pot tiny when you most want it to \
                 grow.",
            ),
        Open(Premium, Early) => BranchLesson::new(PREMIUM)
            .mistake("No seat is too bad for a premium: folding gives up one of your biggest winners.")
            .best("Raise. A premium opens from every seat, and it wants a big pot.")
            .mistake(
                "A limp builds no pot unless someone else raises, and it offers weak hands a cheap flop.",
            ),
        Open(Strong, Late) => BranchLesson::new(NEAR_PREMIUM)
            .mistake(
                "This hand is far ahead of the unknown hands behind you, so folding it is much too tight.",
            )
            .best("Raise. You have a strong hand, few players to get past, and position on the blinds.")
            .mistake("A limp cannot win the pot now, and it lets the blinds try to outdraw you cheaply."),
        Open(Strong, Early) => BranchLesson::new(NEAR_PREMIUM)
            .mistake("This hand opens from every seat, so folding gives up a steady profit.")
            .best(
                "Raise. A strong hand wants more chips in the pot, and it makes anyone who sees the flop pay \
                 for it.",
            )
            .mistake(
                "Limping keeps the pot small with a strong hand, and lets weaker ones see the flop for next \
                 to nothing.",
            ),
        Open(Playable, Late) => BranchLesson::new(PLAYABLE)
            .mistake("With so few players behind you this hand makes money, and folding gives that up.")
            .best(
                "Raise. You can take the blinds at once, and otherwise you have a good hand and position on \
                 the blinds.",
            )
            .mistake("A limp cannot win the blinds at once, and it puts in too little with a good hand."),
        Open(Playable, Early) => BranchLesson::new(PLAYABLE_LATER)
            .best(
                "Fold. With this many players still to act, the weakest playable hands fall just outside the \
                 opening range.",
            )
            .mistake(
                "A raise must get past every player behind you, and this hand is a little too weak for so \
                 many.",
            )
            .mistake("A limp invites a raise, which you must then fold to or call with a modest hand."),
        Open(Marginal, Late) => BranchLesson::new(FEW_LEFT_TO_ACT)
            .mistake("From a late seat this hand is worth playing, so folding passes up a profitable raise.")
            .best(
                "Raise. A late seat needs no top hand: few players are left to act, and you have position on \
                 the blinds.",
            )
            .mistake("A raise can win the blinds at once, and a limp gives that chance away."),
        Open(Marginal, Early) => BranchLesson::new(MARGINAL_FOR_THE_SEAT)
            .best(
                "Fold. This hand is too weak to open from here, where you may have to play it out of \
                 position.",
            )
            .mistake("A raise builds a pot with a hand that is too often second best.")
            .mistake(
                "Limping does not mend a weak hand: it cannot win the pot at once, and it invites a raise.",
            ),
        Open(Trash, Late) => BranchLesson::new(LOW_CARDS)
            .best("Fold. A late seat widens your range, but not as far as these low cards.")
            .mistake(
                "A steal needs something to fall back on when the blinds defend, and these cards offer too \
                 little.",
            )
            .mistake("Limping pays to see a flop with weak cards, and has no chance of stealing the blinds."),
        Open(Trash, Early) => BranchLesson::new(LOW_CARDS)
            .best("Fold. These low cards are too weak to open from this seat.")
            .mistake("Raising builds a pot with cards that need a lot of help from the flop.")
            .mistake("A limp looks cheap, but it invites a raise, and those lost chips add up."),
        FacingOpen(Premium, Late) => BranchLesson::new(PREMIUM)
            .mistake("An open is no reason to fold a premium, which is well ahead of the raiser's range.")
            .mistake(
                "Calling keeps the pot small and offers the blinds a good price, when your hand wants a big \
                 pot.",
            )
            .best(
                "3-bet for value. You are well ahead of the raiser's range, and you have position on the \
                 raiser.",
            ),
        FacingOpen(Premium, Early) => BranchLesson::new(PREMIUM)
            .mistake(
                "No seat turns a premium into a fold against one raise; you would be giving up a large edge.",
            )
            .mistake("Calling lets the raiser see a flop at their own price, and costs you value.")
            .best("3-bet for value. You are well ahead of the raiser's range, so get more chips in now."),
        FacingOpen(Strong, Late) => BranchLesson::new(NEAR_PREMIUM)
            .mistake("With a hand this strong and position on the raiser, folding is far too tight.")
            .mistake(
                "Calling leaves the blinds room to squeeze or come along, and builds too small a pot for \
                 this hand.",
            )
            .best(
                "3-bet. You build a pot with a strong hand and position on the raiser, and make it costly \
                 for the blinds to join.",
            ),
        FacingOpen(Strong, Early) => BranchLesson::new(NEAR_PREMIUM)
            .mistake("A hand this strong is far too good to fold to one raise.")
            .mistake("A call cannot win the pot now, and it builds too small a pot for this hand.")
            .best("3-bet. You build a pot with a strong hand, and can win it before a flop outdraws you."),
        FacingOpen(Playable, Late) => BranchLesson::new(PLAYABLE)
            .mistake("With position on the raiser, this hand is too good to give up.")
            .mistake(
                "Calling gives up the chance to win at once, and leaves you open to a squeeze from behind.",
            )
            .best(
                "3-bet. You can win the pot at once, and otherwise you have a good hand and position on the \
                 raiser.",
            ),
        FacingOpen(Playable, Early) => BranchLesson::new(PLAYABLE)
            .mistake("This hand is good enough to see a flop at this price, and folding gives that up.")
            .best("Call. The hand is worth a flop, and a call keeps the raiser's weaker hands in.")
            .mistake(
                "A 3-bet builds a big pot with a hand that is short of strong, and risks a 4-bet that costs \
                 you the flop.",
            ),
        FacingOpen(Marginal, Late) => BranchLesson::new(MARGINAL_TO_A_RAISE)
            .best(
                "Fold. It takes a better hand to play against a raise than to open, and this one falls \
                 short.",
            )
            .mistake(
                "Position does not rescue this call: you too often make a second-best hand, and the blinds \
                 can squeeze.",
            )
            .mistake(
                "As a bluff this hand has too little to fall back on, and you have better ones to 3-bet \
                 with.",
            ),
        FacingOpen(Marginal, Early) => BranchLesson::new(MARGINAL_TO_A_RAISE)
            .best("Fold. From this seat, the hand is too weak to play against a raise.")
            .mistake("Calling puts chips in with a hand that is too often second best when you both connect.")
            .mistake(
                "A 3-bet risks three times the raise on a hand that is too weak for value, and there are \
                 better ones to bluff with.",
            ),
        FacingOpen(Trash, Late) => BranchLesson::new(LOW_CARDS)
            .best("Fold. Low offsuit cards are too weak to play against a raise, even in position.")
            .mistake(
                "The call takes a bite from a short stack, and there is too little behind to repay a lucky \
                 flop.",
            )
            .mistake(
                "A 3-bet puts in about a quarter of a short stack or more, with cards that cannot call an \
                 all-in.",
            ),
        FacingOpen(Trash, Early) => BranchLesson::new(LOW_CARDS)
            .best("Fold. These low cards are too weak to play against a raise from this seat.")
            .mistake("You will miss most flops, and a low pair is easily beaten.")
            .mistake(
                "This bluff has no high card to block the raiser's best hands, and little to fall back on.",
            ),
        FacingThreeBet(Premium) => BranchLesson::new(PREMIUM)
            .mistake("This is the top of your range: fold it, and opponents can 3-bet you with anything.")
            .mistake("Calling disguises the hand, but it misses value now and gives any bluff a flop.")
            .best("4-bet. This is the top of your range, so get more chips in before the flop."),
        FacingThreeBet(Strong) => BranchLesson::new(NEAR_PREMIUM)
            .mistake("This hand is too near the top of your range to fold to one 3-bet.")
            .best("Call. You keep the 3-bettor's weaker hands in, and see a flop with a strong one.")
            .mistake("A 4-bet builds a huge pot with a hand that is short of a premium."),
        FacingThreeBet(Playable) => BranchLesson::new(PLAYABLE)
            .mistake("If you fold hands as good as this, a 3-bet against you profits too easily.")
            .best("Call. This hand can flop enough to win a big pot, and there are chips behind to win.")
            .mistake(
                "A 4-bet risks an all-in in reply, which would cost you a flop that this hand wants to see.",
            ),
        FacingThreeBet(Marginal) => BranchLesson::new(MARGINAL_TO_A_3_BET)
            .best("Fold. This hand was worth opening, but it is too weak to go on against a 3-bet.")
            .mistake("Calling builds a large pot with a hand that is too often second best.")
            .mistake("A 4-bet would be an expensive bluff, and there are better hands to make it with."),
        FacingThreeBet(Trash) => BranchLesson::new(LOW_CARDS)
            .best(
                "Fold. This hand was worth opening, but the chips already in are no reason to pay more with \
                 it.",
            )
            .mistake("These low cards will not hit often or hard enough to repay the price of the 3-bet.")
            .mistake("A 4-bet would be an expensive bluff, with low cards that block no premium hand."),
    }
}

/// Low cards that face an open in a late seat, with chips enough to bluff.
pub(super) fn deep_bluff() -> BranchLesson {
    BranchLesson::new(LOW_CARDS)
        .mistake(
            "Folding costs next to nothing, but a player who 3-bets nothing but big hands is easy to play \
             against.",
        )
        .mistake("Low cards win little by calling: they miss most flops and cannot stand a squeeze.")
        .best(
            "3-bet as a bluff. A low suited connector can make straights and flushes, with position on the \
             raiser and chips behind to win. Most low cards are a fold.",
        )
        .variant("deep")
}
