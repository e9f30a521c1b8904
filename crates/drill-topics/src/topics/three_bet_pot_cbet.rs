//! T13: the flop as the 3-bettor.

mod lessons;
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
        lessons::of(branch)
    }
}
