//! The lessons of the topic "Isolating limpers". The options are fold, limp and raise.

use super::Branch::{self, Marginal, PlayableInPosition, PlayableInSmallBlind, Premium, Strong, Trash};
use crate::lesson::prelude::*;

pub(super) fn of(branch: Branch) -> BranchLesson {
    match branch {
        Premium => BranchLesson::new(PREMIUM)
            .mistake("Nobody has raised and you hold a premium; there is nothing to fold to.")
            .mistake("Limping behind lets every weak hand try to outflop you for one blind.")
            .best(
                "Raise. A premium wants a big pot, so make each limper pay more or give up the blind that \
                 they put in.",
            ),
        Strong => BranchLesson::new(NEAR_PREMIUM)
            .mistake("Nobody has raised, so folding a strong hand wastes a clear edge.")
            .mistake(
                "A strong hand wins too little in a limped pot, where weak hands see the flop for one blind.",
            )
            .best("Raise to isolate. A strong hand does best in a bigger pot against fewer opponents."),
        PlayableInPosition => BranchLesson::new(PLAYABLE)
            .mistake("A good hand with position on every limper is too much to pass up.")
            .mistake(
                "Limping along sees a cheap flop, but it cannot win the pot now and it lets the blinds in.",
            )
            .best(
                "Raise to isolate. You can take the dead money, or play a good hand with position on every \
                 limper.",
            ),
        PlayableInSmallBlind => BranchLesson::new(PLAYABLE)
            .mistake("For half a blind you could play a hand that can flop big; folding is too tight.")
            .best(
                "Complete the blind. The price is excellent, and this hand does well in a cheap pot with \
                 several players.",
            )
            .mistake(
                "A raise builds a big pot in which you act first on every street, with a hand that needs to \
                 hit the flop.",
            ),
        Marginal => BranchLesson::new(MARGINAL)
            .best(
                "Fold. A limp in front does not improve your cards: they are offsuit and far apart, and the \
                 high card has a weak kicker.",
            )
            .mistake("The limp is cheap, but the second-best pairs that it leads to are not.")
            .mistake(
                "A raise builds a pot with a weak offsuit hand, against someone who has already chosen to \
                 play.",
            ),
        Trash => BranchLesson::new(LOW_CARDS)
            .best("Fold. Low, ragged cards are not worth even a cheap flop.")
            .mistake(
                "With several players in you need a strong hand to win, and these cards seldom make one.",
            )
            .mistake(
                "This raise is a bluff with little to fall back on, and it must get past everyone still in \
                 the hand.",
            ),
    }
}
