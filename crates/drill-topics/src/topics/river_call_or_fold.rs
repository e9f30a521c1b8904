//! Facing a river bet: folding, calling or raising on the river.

mod lessons;
mod sound;

use crate::offer::percent_of;
use crate::topic::prelude::*;

const POT: Spans = Spans { beginner: 10..=20, intermediate: 8..=28, advanced: 6..=40 };
const STACK: Spans = Spans { beginner: 80..=80, intermediate: 30..=100, advanced: 15..=150 };
const BETTING: Betting =
    Betting { opening: Opening::Raised, rounds: &[Round::BetCalled, Round::CheckedThrough] };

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
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Claim<Branch>;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Claim<Branch> {
        roller.claim(Self::KEYS, POT, STACK)
    }

    fn branch(premise: &Claim<Branch>, _: &DealtCards) -> Branch {
        premise.branch
    }

    fn scene(&Claim { branch, pot, stack }: &Claim<Branch>) -> Scene {
        let bet = match branch {
            Branch::Strong => percent_of(pot, 33),
            Branch::Marginal => percent_of(pot, 67),
            Branch::Weak => pot,
        };
        Scene::postflop(BTN, BB, stack, pot, BETTING).facing(bet).offering_replies("raise")
    }
}
