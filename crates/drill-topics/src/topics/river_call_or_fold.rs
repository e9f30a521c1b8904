//! T14: folding, calling or raising on the river.

mod lessons;
mod sound;

use drill_core::percent_of;

use crate::topic::prelude::*;

const POT: Spans = [(10, 20), (8, 28), (6, 40)];
const STACK: Spans = [(80, 80), (30, 100), (15, 150)];
const LINE: Line = Line { opening: Opening::Raised, rounds: &[Round::BetCalled, Round::CheckedThrough] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Strong,
    Marginal,
    Weak,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::RiverCallOrFold;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Strong, "Strong:SmallBet:Raise"),
        (Branch::Marginal, "Marginal:StdBet:Call"),
        (Branch::Weak, "Weak:LargeBet:Fold"),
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
        let bet = match branch {
            Branch::Strong => percent_of(pot, 33),
            Branch::Marginal => percent_of(pot, 67),
            Branch::Weak => pot,
        };
        Scene::postflop(BTN, BB, stack, pot, LINE).facing(bet).offering(&[
            Move::Fold,
            Move::Call,
            Move::raise_over(bet, "Raise"),
        ])
    }

    fn lesson(_: &Claim<Branch>, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}
