//! T12: the big blind against one raise.

mod lessons;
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
        lessons::of(branch)
    }
}
