//! C-bet in a 3-bet pot: the flop as the 3-bettor.

mod lessons;
mod sound;

use crate::topic::prelude::*;
use FlopKind::{Dry, Wet};
use HandStrength::{Strong, Weak};

const POT: Spans = Spans { beginner: 10..=14, intermediate: 8..=18, advanced: 6..=22 };
const STACK: Spans = Spans { beginner: 100..=100, intermediate: 50..=100, advanced: 30..=150 };
const BETTING: Betting = Betting { opening: Opening::ThreeBet, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FlopKind {
    Dry,
    Wet,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HandStrength {
    Strong,
    Weak,
}

type Branch = (FlopKind, HandStrength);

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::ThreeBetPotCbet;
    const KEYS: &[(Branch, &str)] = &[
        ((Dry, Strong), "Dry:Strong:SmallCbet"),
        ((Wet, Strong), "Wet:Strong:LargeCbet"),
        ((Dry, Weak), "Dry:Weak:Check"),
        ((Wet, Weak), "Wet:Weak:Check"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Claim<Branch>;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Claim<Branch> {
        roller.shuffle();
        let branch = (roller.either(Dry, Wet), roller.either(Strong, Weak));
        Claim { branch, pot: roller.chips(POT), stack: roller.chips(STACK) }
    }

    fn branch(premise: &Claim<Branch>, _: &DealtCards) -> Branch {
        premise.branch
    }

    fn scene(&Claim { pot, stack, .. }: &Claim<Branch>) -> Scene {
        Scene::postflop(BTN, BB, stack, pot, BETTING).offering_bets(&[33, 67])
    }
}
