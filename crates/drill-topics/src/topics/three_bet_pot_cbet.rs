//! T13: the flop as the 3-bettor.

mod sound;

use crate::topic::prelude::*;
use Flop::{Dry, Wet};
use Hand::{Strong, Weak};

const POT: Spans = [(10, 14), (8, 18), (6, 22)];
const STACK: Spans = [(100, 100), (50, 100), (30, 150)];
const LINE: Line = Line { opening: Opening::ThreeBet, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flop {
    Dry,
    Wet,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hand {
    Strong,
    Weak,
}

type Branch = (Flop, Hand);

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::ThreeBetPotCbet;
    const KEYS: &[(Branch, &str)] = &[
        ((Dry, Strong), "Dry:Strong:SmallCbet"),
        ((Wet, Strong), "Wet:Strong:LargeCbet"),
        ((Dry, Weak), "Dry:Weak:Check"),
        ((Wet, Weak), "Wet:Weak:Check"),
    ];
    type Story = Claim<Branch>;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Claim<Branch> {
        roller.shuffle();
        let branch = (roller.either(Dry, Wet), roller.either(Strong, Weak));
        Claim { branch, pot: roller.chips(POT), stack: roller.chips(STACK) }
    }

    fn branch(story: &Claim<Branch>, _: &Deal) -> Branch {
        story.branch
    }

    fn scene(&Claim { pot, stack, .. }: &Claim<Branch>) -> Scene {
        Scene::postflop(BTN, BB, stack, pot, LINE).offering(&[
            Move::Check,
            Move::bet(pot, 33),
            Move::bet(pot, 67),
        ])
    }

    fn lesson(_: &Claim<Branch>, branch: Branch) -> Lesson {
        match branch {
            (Dry, Strong) => Lesson {
                right: B,
                class: "the flop is dry and your hand is strong",
                reasons: &[
                    "Checking loses a street of value from the pairs and high cards that would call a small bet.",
                    "Bet small. There are few draws to charge, and in a pot this big a small bet already builds towards the stacks.",
                    "A large bet on a dry flop scares off some of the weak hands that have almost no outs against you.",
                ],
            },
            (Wet, Strong) => Lesson {
                right: C,
                class: "the flop is wet and your hand is strong",
                reasons: &[
                    "A free card on a wet flop can cost you a big pot, or kill your action.",
                    "A small bet lets draws and pairs continue for less than they would have paid.",
                    "Bet large. Draws and pairs will call now, so charge them while you are ahead.",
                ],
            },
            (Dry, Weak) => Lesson {
                right: A,
                class: "the flop is dry and your hand is short of top pair",
                reasons: &[
                    "Check. Your hand is usually far ahead or far behind, so head for a showdown; it is the hand and not \
                 the flop that says so.",
                    "A small bet gains a little protection, but it is mostly the better hands that put in more.",
                    "A large bet swells a 3-bet pot with a hand that cannot stand a raise or three streets of betting.",
                ],
            },
            (Wet, Weak) => Lesson {
                right: A,
                class: "the flop is wet and you have missed it",
                reasons: &[
                    "Check. This flop suits the caller's pairs and suited hands, so take a free card with your overcards.",
                    "Little folds to a small bet here, and a check-raise would cost you your outs.",
                    "A large bluff runs into pairs and draws that will not fold, with no draw of your own behind it.",
                ],
            },
        }
    }
}
