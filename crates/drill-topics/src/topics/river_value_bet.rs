//! River value bet: sizing a value bet on the river.

mod lessons;
mod sound;

use crate::topic::prelude::*;

const POT: Spans = Spans { beginner: 10..=18, intermediate: 8..=28, advanced: 6..=40 };
const STACK: Spans = Spans { beginner: 60..=60, intermediate: 30..=80, advanced: 15..=150 };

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
        let rounds: &[_] = match branch {
            Branch::Nuts => &[Round::BetCalled, Round::BetCalled],
            Branch::Strong | Branch::Medium => &[Round::BetCalled, Round::CheckedThrough],
        };
        Scene::postflop(BTN, BB, stack, pot, Betting { opening: Opening::Raised, rounds })
            .offering_bets(&[33, 75, 125])
    }
}
