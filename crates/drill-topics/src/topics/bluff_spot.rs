//! River bluff: bluffing the river or checking.

mod lessons;
mod sound;

use crate::topic::prelude::*;
use Branch::{Capped, MissedFlushDraw, Overcards};
use Depth::{Deep, Shallow};

const POT: Spans = Spans { beginner: 10..=16, intermediate: 8..=24, advanced: 6..=40 };
const STACK: Spans = Spans { beginner: 50..=50, intermediate: 30..=80, advanced: 15..=150 };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// Less than twice the pot behind.
    Shallow,
    Deep,
}

impl Depth {
    fn of(stack: u32, pot: u32) -> Self {
        if stack < 2 * pot { Shallow } else { Deep }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    MissedFlushDraw(Depth),
    Capped,
    Overcards(Depth),
}

type Premise = Claim<Branch>;

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::BluffSpot;
    const KEYS: &[(Branch, &str)] = &[
        (MissedFlushDraw(Shallow), "MissedFlushDraw:LowSPR"),
        (MissedFlushDraw(Deep), "MissedFlushDraw:HighSPR"),
        (Capped, "CappedRange"),
        (Overcards(Shallow), "OvercardBrick:LowSPR"),
        (Overcards(Deep), "OvercardBrick:HighSPR"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let archetype = roller.dice.pick(&[MissedFlushDraw, |_| Capped, Overcards]);
        let pot = roller.chips(POT);
        let stack = roller.chips(STACK);
        Premise { branch: archetype(Depth::of(stack, pot)), pot, stack }
    }

    fn branch(premise: &Premise, _: &DealtCards) -> Branch {
        premise.branch
    }

    fn scene(&Premise { branch, pot, stack }: &Premise) -> Scene {
        let rounds: &[_] = match branch {
            Capped => &[Round::BetCalled, Round::CheckedThrough],
            MissedFlushDraw(_) | Overcards(_) => &[Round::BetCalled, Round::BetCalled],
        };
        Scene::postflop(BTN, BB, stack, pot, Betting { opening: Opening::Raised, rounds }).offering(&[
            Offer::Check,
            Offer::bet(pot, 40),
            Offer::bet(pot, 75),
            Offer::AllIn,
        ])
    }
}

#[test]
fn the_table_at_its_edges() {
    let with = |archetype: fn(Depth) -> Branch, stack| Premise {
        branch: archetype(Depth::of(stack, 40)),
        pot: 40,
        stack,
    };
    crate::edges::assert_answers::<Rules>(&[
        (with(MissedFlushDraw, 80), "2c2d", "MissedFlushDraw:HighSPR C"),
        (with(MissedFlushDraw, 79), "2c2d", "MissedFlushDraw:LowSPR A"),
        (with(Overcards, 80), "2c2d", "OvercardBrick:HighSPR C"),
        (with(Overcards, 79), "2c2d", "OvercardBrick:LowSPR A"),
        (with(|_| Capped, 200), "2c2d", "CappedRange A"),
    ]);
}
