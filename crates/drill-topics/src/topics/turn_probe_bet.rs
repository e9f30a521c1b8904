//! Turn probe bet: leading the turn after the flop checks through.

mod lessons;
mod sound;

use crate::topic::prelude::*;

const POT: Spans = Spans { beginner: 6..=14, intermediate: 4..=20, advanced: 4..=30 };
const STACK: Spans = Spans { beginner: 80..=80, intermediate: 40..=100, advanced: 20..=150 };
const BETTING: Betting = Betting { opening: Opening::Defended, rounds: &[Round::CheckedThrough] };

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
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Claim<Branch>;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Claim<Branch> {
        roller.claim(Self::KEYS, POT, STACK)
    }

    fn branch(premise: &Claim<Branch>, _: &DealtCards) -> Branch {
        premise.branch
    }

    fn scene(&Claim { pot, stack, .. }: &Claim<Branch>) -> Scene {
        Scene::postflop(BB, BTN, stack, pot, BETTING).offering_bets(&[40, 70])
    }
}
