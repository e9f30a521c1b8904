//! T15: leading the turn after the flop checks through.

mod lessons;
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
        lessons::of(branch)
    }
}
