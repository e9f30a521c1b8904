//! T16: the flop against several opponents.

mod lessons;
mod sound;

use drill_core::DifficultyLevel;

use crate::text::{Capital, Chips};
use crate::topic::prelude::*;

const POT: Spans = [(8, 16), (6, 20), (4, 30)];
const STACK: Spans = [(100, 100), (50, 120), (20, 150)];
const LINE: Line = Line { opening: Opening::Raised, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    TopPair,
    Weak,
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
    claim: Branch,
    opponents: u8,
    pot: u32,
    stack: u32,
}

impl Story {
    /// In the order in which they call the raise.
    fn callers(&self) -> &'static [Position] {
        match self.opponents {
            2 => &[BTN, BB],
            3 => &[BTN, SB, BB],
            _ => &[BTN, SB, BB, HJ],
        }
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::MultiwayPot;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:BetLarge"),
        (Branch::TopPair, "TopPair:BetSmall"),
        (Branch::Weak, "Weak:Check"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let claim = roller.dice.pick(Self::KEYS).0;
        let opponents = match roller.level {
            DifficultyLevel::Beginner => 2,
            DifficultyLevel::Intermediate => roller.dice.between_u8(2, 3),
            DifficultyLevel::Advanced => roller.dice.between_u8(2, 4),
        };
        Story { claim, opponents, pot: roller.chips(POT), stack: roller.chips(STACK) }
    }

    fn branch(story: &Story, _: &Deal) -> Branch {
        story.claim
    }

    fn scene(story: &Story) -> Scene {
        let pot = story.pot;
        Scene::postflop(CO, BB, story.stack, pot, LINE).seating(story.callers()).offering(&[
            Move::Check,
            Move::bet(pot, 33),
            Move::bet(pot, 67),
        ])
    }

    fn narrate(story: &Story, _: &Scene, deal: &Deal, text: &mut Text) {
        let callers = story.callers();
        let start = if callers.contains(&HJ) { "The hijack limps and you" } else { "You" };
        say!(
            text,
            start,
            " raise in the cutoff with ",
            deal.hand,
            ". ",
            Capital(callers),
            " call. The flop is "
        );
        say!(
            text,
            deal.flop(),
            ". You have ",
            Chips(story.stack),
            " behind, and the pot is ",
            Chips(story.pot),
            ". "
        );
        say!(text, Capital(&callers[1..]), if callers.len() == 2 { " checks" } else { " check" });
        say!(text, ", and the button is still to act.");
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}
