//! T10: sizing a value bet on the river.

mod lessons;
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
        lessons::of(branch)
    }
}
