//! T15: leading the turn after the flop checks through.

mod sound;

use crate::topic::prelude::*;

const POT: Spans = [(6, 14), (4, 20), (4, 30)];
const STACK: Spans = [(80, 80), (40, 100), (20, 150)];
const LINE: Line = Line { opening: Opening::Defended, rounds: &[Round::CheckedThrough] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    Medium,
    Weak,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::TurnProbeBet;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:ProbeLarge"),
        (Branch::Medium, "Medium:ProbeSmall"),
        (Branch::Weak, "Weak:Check"),
    ];
    type Story = Claim<Branch>;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Claim<Branch> {
        roller.claim(Self::KEYS, POT, STACK)
    }

    fn branch(story: &Claim<Branch>, _: &Deal) -> Branch {
        story.branch
    }

    fn scene(&Claim { pot, stack, .. }: &Claim<Branch>) -> Scene {
        Scene::postflop(BB, BTN, stack, pot, LINE).offering(&[
            Move::Check,
            Move::bet(pot, 40),
            Move::bet(pot, 70),
        ])
    }

    fn lesson(_: &Claim<Branch>, branch: Branch) -> Lesson {
        match branch {
            Branch::Strong => Lesson {
                right: C,
                class: "your hand is strong",
                reasons: &[
                    "The button has checked once and may well check again, leaving you one street to get paid.",
                    "A small probe gets called, but with two streets left it builds a smaller pot than your hand deserves.",
                    "Bet large. The flop check took most strong hands out of the button's range, so build the pot yourself.",
                ],
            },
            Branch::Medium => Lesson {
                right: B,
                class: "your hand is of medium strength",
                reasons: &[
                    "Checking keeps the pot small, but gives the button's overcards another free card.",
                    "Bet small. Your pair is often best: weaker pairs and high cards call, and the rest give up their outs.",
                    "A large bet is called by fewer of the hands that you beat, and costs more against the better pairs.",
                ],
            },
            Branch::Weak => Lesson {
                right: A,
                class: "your hand is weak",
                reasons: &[
                    "Check. The turn suits the high cards that the button checked back, and your hand has little to bet with.",
                    "A small probe folds out few better hands on this card, and worse ones rarely call.",
                    "A large bluff with no draw has nothing to fall back on when the button has paired the turn.",
                ],
            },
        }
    }
}
