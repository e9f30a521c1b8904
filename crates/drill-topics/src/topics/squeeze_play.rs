//! T11: the button against an open and callers.

mod lessons;
mod sound;

use drill_core::GameType;

use crate::scene::first_to_act;
use crate::text::Chips;
use crate::topic::prelude::*;

const CALLERS: Spans = [(1, 1), (1, 2), (1, 3)];
const OPEN: Spans = [(3, 3), (2, 4), (2, 5)];
const STACK: Spans = [(100, 100), (60, 120), (25, 150)];

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Premium,
    Speculative,
    Weak,
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
    claim: Branch,
    callers: u32,
    open: u32,
    stack: u32,
}

impl Story {
    fn callers(&self) -> &'static [Position] {
        &first_to_act(1 + self.callers, BTN)[1..]
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::SqueezePlay;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Premium, "Premium:Squeeze"),
        (Branch::Speculative, "Speculative:Call"),
        (Branch::Weak, "Weak:Fold"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let claim = roller.dice.pick(Self::KEYS).0;
        Story { claim, callers: roller.count(CALLERS), open: roller.chips(OPEN), stack: roller.chips(STACK) }
    }

    fn branch(story: &Story, _: &Deal) -> Branch {
        story.claim
    }

    fn scene(story: &Story) -> Scene {
        let squeeze = Move::Raise { verb: "Squeeze", to: story.open * (3 + story.callers) };
        Scene::preflop(GameType::CashGame, BTN, UTG, story.stack)
            .facing(story.open)
            .putting_in(story.callers(), story.open)
            .leaving_out_the_small_blind()
            .offering(&[Move::Fold, Move::Call, squeeze])
    }

    fn narrate(story: &Story, _: &Scene, deal: &Deal, text: &mut Text) {
        say!(
            text,
            "Cash game, ",
            Chips(story.stack),
            " deep. UTG opens to ",
            Chips(story.open),
            ". After that "
        );
        say!(text, story.callers(), if story.callers == 1 { " calls" } else { " call" });
        say!(text, ", and you are on the button with ", deal.hand, ".");
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}
