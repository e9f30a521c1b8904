//! T12: the big blind against one raise.

mod sound;

use drill_core::GameType;

use crate::text::{Capital, Chips};
use crate::topic::prelude::*;

const OPEN: Spans = [(3, 3), (2, 4), (2, 5)];
const STACK: Spans = [(100, 100), (60, 120), (25, 150)];

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    Playable,
    Weak,
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
    claim: Branch,
    villain: Position,
    open: u32,
    stack: u32,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::BigBlindDefense;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:ThreeBet"),
        (Branch::Playable, "Playable:Call"),
        (Branch::Weak, "Weak:Fold"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let (claim, villain) = (roller.dice.pick(Self::KEYS).0, roller.dice.pick(&[UTG, CO, BTN]));
        Story { claim, villain, open: roller.chips(OPEN), stack: roller.chips(STACK) }
    }

    fn branch(story: &Story, _: &Deal) -> Branch {
        story.claim
    }

    fn scene(&Story { villain, open, stack, .. }: &Story) -> Scene {
        Scene::preflop(GameType::CashGame, BB, villain, stack)
            .facing(open)
            .folding(SB)
            .leaving_out_the_small_blind()
            .offering(&[Move::Fold, Move::Call, Move::Raise { verb: "3-bet", to: 3 * open + BLIND }])
    }

    fn narrate(story: &Story, _: &Scene, deal: &Deal, text: &mut Text) {
        say!(
            text,
            "Six-handed cash game, ",
            Chips(story.stack),
            " deep. ",
            Capital(story.villain),
            " opens to "
        );
        say!(
            text,
            Chips(story.open),
            " and everyone else folds. You are in the big blind with ",
            deal.hand,
            "."
        );
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        match branch {
            Branch::Strong => Lesson {
                right: C,
                class: "your hand is strong against this opener",
                reasons: &[
                    "You are ahead of the opener's range, so folding gives away much more than your blind.",
                    "Calling plays a small pot out of position with a hand that would earn more in a large one.",
                    "3-bet. Worse hands pay to continue, and a bigger pot now shrinks the opener's edge of position.",
                ],
            },
            Branch::Playable => Lesson {
                right: B,
                class: "your hand is playable against this opener",
                reasons: &[
                    "Your blind is a discount on the call, and folding hands like this makes stealing it too easy.",
                    "Call. You close the action at a reduced price, with a hand that connects with enough flops.",
                    "A 3-bet folds the opener's weak hands and leaves you out of position against the strong ones.",
                ],
            },
            Branch::Weak => Lesson {
                right: A,
                class: "your hand is weak against this opener",
                reasons: &[
                    "Fold. The blind is already spent, and even at a discount this hand wins too little out of position.",
                    "The price tempts, but you will have to give up on most flops and will be dominated on many others.",
                    "A 3-bet bluff wants a hand that can flop well when called, and this one cannot.",
                ],
            },
        }
    }
}
