//! The answer and the reasons for each branch of T1.

use super::Side::{self, Early, Late};
use crate::category::Category::{self, Marginal, Playable, Premium, Strong, Trash};
use crate::topic::Choice::{self, A, B, C};

type Verdict = (Choice, &'static [&'static str]);

/// Fold, raise, limp.
pub(super) fn open(category: Category, side: Side) -> Verdict {
    match (category, side) {
        (Premium, Late) => (
            B,
            &[
                "Folding throws away one of the best starting hands, from one of the best seats.",
                "Raise. Late opens get little respect, so the blinds will call and 3-bet with hands that you crush.",
                "Limping gives the blinds a cheap flop and keeps the pot tiny when you most want it to grow.",
            ],
        ),
        (Premium, Early) => (
            B,
            &[
                "No seat is too bad for a premium: folding gives up one of your biggest winners.",
                "Raise. A premium is ahead of whoever calls, and building the pot now makes up for acting first later.",
                "Limping in the hope of a raise often ends in a small pot, played out of position against unknown cards.",
            ],
        ),
        (Strong, Late) => (
            B,
            &[
                "This hand is far ahead of the few players left; folding it is much too tight.",
                "Raise. You dominate many of the hands that the blinds defend, and you will act after them on every street.",
                "A limp wins nothing now and lets the blinds' weak hands try to outdraw you cheaply.",
            ],
        ),
        (Strong, Early) => (
            B,
            &[
                "Even the tightest opening range includes this hand, so folding gives up a steady profit.",
                "Raise. A strong hand opens from every seat: worse hands call, and fewer players see the flop.",
                "Limping hands the initiative away, and a hand that usually makes one good pair needs to thin the field.",
            ],
        ),
        (Playable, Late) => (
            B,
            &[
                "With so few players behind you this hand makes money, and folding leaves it to the blinds.",
                "Raise. You often take the blinds at once, and when called you have position and a hand that flops well.",
                "A limp cannot win the blinds, and it tells the table that you hold nothing big.",
            ],
        ),
        (Playable, Early) => (
            A,
            &[
                "Fold. Playable hands need position, and from here the weakest of them run into too many better ones.",
                "A raise must get past every player behind you, and this hand cannot stand their 3-bets.",
                "Limping from an early seat invites a raise that you must fold to or call out of position.",
            ],
        ),
        (Marginal, Late) => (
            B,
            &[
                "This would be a fold in an early seat, but here it passes up a profitable steal.",
                "Raise. Few players are left to wake up with a hand, and position makes a modest holding profitable.",
                "Much of a marginal hand's profit is the blinds folding, which a limp never makes them do.",
            ],
        ),
        (Marginal, Early) => (
            A,
            &[
                "Fold. A marginal hand played out of position wins small pots and loses large ones.",
                "The hands that continue against this raise are mostly better than yours, and they have position.",
                "Limping does not mend a weak hand: you still act early and still make second-best pairs.",
            ],
        ),
        (Trash, Late) => (
            A,
            &[
                "Fold. A late seat widens your range, but not as far as these low cards.",
                "The blinds defend too often for a steal to pay with cards that so rarely make the best hand.",
                "Limping pays to see a flop that you will nearly always miss, with no chance of stealing the blinds.",
            ],
        ),
        (Trash, Early) => (
            A,
            &[
                "Fold. Low cards and a bad seat leave no way to a profit.",
                "Raising builds a pot out of position with a hand that trails almost everything that continues.",
                "A limp looks cheap, but it is usually raised or outflopped, and those chips add up.",
            ],
        ),
    }
}

/// Fold, call, 3-bet.
pub(super) fn facing_open(category: Category, side: Side, deep: bool) -> Verdict {
    match (category, side) {
        (Premium, Late) => (
            C,
            &[
                "An open is no reason to fold a premium, which is well ahead of the raiser's range.",
                "Calling keeps the pot small and invites the blinds in, when the raiser would have paid more.",
                "3-bet for value. The raiser continues with worse hands, and you play the bigger pot in position.",
            ],
        ),
        (Premium, Early) => (
            C,
            &[
                "A poor seat does not turn a premium into a fold; you would be giving up a large edge.",
                "Flat-calling from this seat lets the raiser see a flop at their own price and costs you value.",
                "3-bet for value. Getting chips in while you are ahead leaves less to be decided by position.",
            ],
        ),
        (Strong, Late) => (
            C,
            &[
                "This hand beats most of an opening range and has position on it, so folding is far too tight.",
                "Calling makes money too, but it lets the blinds squeeze or come along and wins less from worse hands.",
                "3-bet. You are ahead of the raiser's range, and the re-raise usually gets you heads-up in position.",
            ],
        ),
        (Strong, Early) => (
            C,
            &[
                "Folding a hand that is ahead of the opening range lets the raiser run you over.",
                "A call leaves the raiser the initiative, and many flops are awkward for your hand from this seat.",
                "3-bet. You get value from the weaker opens and make the raiser fold cards that could outdraw you.",
            ],
        ),
        (Playable, Late) => (
            C,
            &[
                "With position on the raiser this hand is too good to give up.",
                "Calling gives up the chance to win at once and leaves you open to a squeeze from the blinds.",
                "3-bet. The raiser folds often, and when called you have position and a hand that flops well.",
            ],
        ),
        (Playable, Early) => (
            B,
            &[
                "At this price the hand makes enough strong pairs, draws and sets to continue; folding gives that up.",
                "Call. The hand plays well after the flop, and a call keeps the raiser's weaker hands in.",
                "A 3-bet folds out the hands that you beat and builds a pot, from a poor seat, against those that beat you.",
            ],
        ),
        (Marginal, Late) => (
            A,
            &[
                "Fold. A marginal hand may do for a steal, but someone has raised first and their range is better.",
                "Position does not rescue this call: you too often make a second-best hand, and the blinds can squeeze.",
                "As a bluff this hand does badly when called, and you have better ones to 3-bet with in position.",
            ],
        ),
        (Marginal, Early) => (
            A,
            &[
                "Fold. Against a raise, a marginal hand in a poor seat is too often dominated.",
                "Calling means playing the weaker range from a bad seat, and paying off when you both connect.",
                "A 3-bet risks a lot from a poor seat, and the hands that continue have yours in bad shape.",
            ],
        ),
        (Trash, Late) if deep => (
            C,
            &[
                "Folding costs next to nothing, but a player who 3-bets only big hands is easy to play against.",
                "Low cards win little by calling: they miss most flops and cannot stand a squeeze.",
                "3-bet as a bluff. Low suited connectors are rarely dominated and can win a deep stack in position; \
             other low cards are a fold.",
            ],
        ),
        (Trash, Late) => (
            A,
            &[
                "Fold. Low cards need deep stacks to be worth anything, and yours is short.",
                "The call takes a large bite from a short stack, and there is too little behind to repay a lucky flop.",
                "With a stack this short a 3-bet is answered by an all-in, and you would have to fold these cards.",
            ],
        ),
        (Trash, Early) => (
            A,
            &[
                "Fold. Low cards, a poor seat and a raise in front of you all point the same way.",
                "You will miss most flops, and even your pairs will usually be beaten or bluffed out.",
                "This bluff has no high card to block the raiser's good hands and little to fall back on when called.",
            ],
        ),
    }
}

/// Fold, call, 4-bet.
pub(super) fn facing_three_bet(category: Category) -> Verdict {
    match category {
        Premium => (
            C,
            &[
                "This is the top of your range: fold it, and opponents can 3-bet you with anything.",
                "Calling disguises the hand, but it misses value now and gives the 3-bettor's bluffs a flop.",
                "4-bet. A premium does well against the hands that continue, so get more in before the board scares them.",
            ],
        ),
        Strong => (
            B,
            &[
                "This hand does too well against a 3-betting range, bluffs included, to be folded at this price.",
                "Call. You keep the bluffs and weaker hands in, and see a flop with a hand that is often best.",
                "A 4-bet drives out most of what you beat, and what stays in is usually ahead or flipping.",
            ],
        ),
        Playable => (
            B,
            &[
                "If you fold hands that flop this well, 3-betting you makes money with any two cards.",
                "Call. You are getting a fair price, and this hand can flop enough to win a big pot.",
                "A 4-bet turns a good flopping hand into a bluff that must fold to an all-in.",
            ],
        ),
        Marginal => (
            A,
            &[
                "Fold. This was a fine open, but it is near the bottom of your range and a 3-bet dominates it.",
                "Calling builds a large pot in which the pairs that you make are too often second best.",
                "A 4-bet bluff needs good blockers and a hand that plays well when called; this one falls short.",
            ],
        ),
        Trash => (
            A,
            &[
                "Fold. The open was a steal, and it has been caught; the chips already in are no longer yours.",
                "These low cards will not hit often or hard enough to repay the price of the 3-bet.",
                "Low cards block none of the hands that continue, so this 4-bet runs into them at full strength.",
            ],
        ),
    }
}
