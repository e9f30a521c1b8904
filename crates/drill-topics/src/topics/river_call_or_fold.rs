//! T14: folding, calling or raising on the river.

mod sound;

use drill_core::percent_of;

use crate::topic::prelude::*;

const POT: Spans = [(10, 20), (8, 28), (6, 40)];
const STACK: Spans = [(80, 80), (30, 100), (15, 150)];
const LINE: Line = Line { opening: Opening::Raised, rounds: &[Round::BetCalled, Round::CheckedThrough] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    Marginal,
    Weak,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::RiverCallOrFold;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:SmallBet:Raise"),
        (Branch::Marginal, "Marginal:StdBet:Call"),
        (Branch::Weak, "Weak:LargeBet:Fold"),
    ];
    type Story = Claim<Branch>;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Claim<Branch> {
        roller.claim(Self::KEYS, POT, STACK)
    }

    fn branch(story: &Claim<Branch>, _: &Deal) -> Branch {
        story.branch
    }

    fn scene(&Claim { branch, pot, stack }: &Claim<Branch>) -> Scene {
        let bet = match branch {
            Branch::Strong => percent_of(pot, 33),
            Branch::Marginal => percent_of(pot, 67),
            Branch::Weak => pot,
        };
        Scene::postflop(BTN, BB, stack, pot, LINE).facing(bet).offering(&[
            Move::Fold,
            Move::Call,
            Move::raise_over(bet, "Raise"),
        ])
    }

    fn lesson(_: &Claim<Branch>, branch: Branch) -> Lesson {
        match branch {
            Branch::Strong => Lesson {
                right: C,
                class: "your hand is very strong",
                reasons: &[
                    "You almost always have the best hand, and folding it to a small bet throws the pot away.",
                    "Calling wins the pot, but lets the big blind name a cheap price for the showdown.",
                    "Raise for value. A small lead is often a middling hand, and many of those will pay more.",
                ],
            },
            Branch::Marginal => Lesson {
                right: B,
                class: "your hand is a good bluff-catcher",
                reasons: &[
                    "If you fold a hand this good, the big blind can bet every miss at a profit.",
                    "Call. You beat the bluffs, and at this price you can lose most of the time and still come out ahead.",
                    "A raise folds out the bluffs that you beat and is called mostly by better hands.",
                ],
            },
            Branch::Weak => Lesson {
                right: A,
                class: "your hand is weak",
                reasons: &[
                    "Fold. A pot-sized bet lets you give up about half of your hands, and this one is among the worst.",
                    "This call must win one time in three, and you have many better hands to catch bluffs with.",
                    "A bluff-raise attacks a bet that already claims a strong hand, and strong hands do not fold at this price.",
                ],
            },
        }
    }
}
