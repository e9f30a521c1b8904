//! T10: sizing a value bet on the river.

mod sound;

use crate::topic::prelude::*;

const POT: Spans = [(10, 18), (8, 28), (6, 40)];
const STACK: Spans = [(60, 60), (30, 80), (15, 150)];

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Nuts,
    Strong,
    Medium,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::RiverValueBet;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Nuts, "Nuts:Overbet"),
        (Branch::Strong, "Strong:LargeBet"),
        (Branch::Medium, "Medium:Check"),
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
        let rounds: &[_] = match branch {
            Branch::Nuts => &[Round::BetCalled, Round::BetCalled],
            Branch::Strong | Branch::Medium => &[Round::BetCalled, Round::CheckedThrough],
        };
        Scene::postflop(BTN, BB, stack, pot, Line { opening: Opening::Raised, rounds }).offering(&[
            Move::Check,
            Move::bet(pot, 33),
            Move::bet(pot, 75),
            Move::bet(pot, 125),
        ])
    }

    fn lesson(_: &Claim<Branch>, branch: Branch) -> Lesson {
        match branch {
            Branch::Nuts => Lesson {
                right: D,
                class: "your hand is the nuts or very nearly",
                reasons: &[
                    "Checking back ends the hand and wins nothing more with your very best holding.",
                    "A small bet gets called, but a good second-best hand would often have paid more.",
                    "A large bet earns well, yet with almost nothing to fear you can ask for more.",
                    "Overbet. Next to nothing beats you, and the extra that each call pays outweighs the calls that you lose.",
                ],
            },
            Branch::Strong => Lesson {
                right: C,
                class: "your hand is strong, but not the nuts",
                reasons: &[
                    "Checking back for fear of the few better hands misses value from the many worse ones.",
                    "A small bet undercharges the pairs that would have called more.",
                    "Bet large. You beat most of the hands that call, and this size still gets calls from worse pairs.",
                    "An overbet loses some of the weaker callers and pays more to the hands that beat you.",
                ],
            },
            Branch::Medium => Lesson {
                right: A,
                class: "your hand is a medium pair",
                reasons: &[
                    "Check. A value bet must be ahead of more than half of the hands that call, and this pair is not. Take the showdown.",
                    "Even a small bet is called too often by better pairs, and it reopens the action to a check-raise.",
                    "A large bet folds the hands that you beat and is paid only by those that beat you.",
                    "An overbet turns a pair that could win a showdown into an expensive bluff.",
                ],
            },
        }
    }
}
