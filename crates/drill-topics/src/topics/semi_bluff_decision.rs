//! Semi-bluff: raising, calling or folding a draw on the flop.

mod lessons;
mod sound;

use drill_eval::DrawType;

use crate::topic::prelude::*;

const STACK: Spans = Spans { beginner: 60..=60, intermediate: 35..=120, advanced: 20..=200 };
const POT: Spans = Spans { beginner: 8..=14, intermediate: 6..=20, advanced: 4..=30 };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    Combo,
    Flush,
    OpenEndedDeep,
    OpenEndedShort,
    Gutshot,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    stack: u32,
    pot: u32,
    bet: u32,
    hero: Position,
}

impl Premise {
    fn is_deep(&self) -> bool {
        self.stack >= 40 * BLIND
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::SemiBluffDecision;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::Combo, "ComboDraw"),
        (Branch::Flush, "FlushDraw"),
        (Branch::OpenEndedDeep, "OESD:Deep"),
        (Branch::OpenEndedShort, "OESD:Short"),
        (Branch::Gutshot, "GutShot"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let stack = roller.chips(STACK);
        let pot = roller.chips(POT);
        Premise { stack, pot, bet: roller.bet(pot, 50..=75), hero: roller.either(BTN, BB) }
    }

    fn branch(premise: &Premise, deal: &DealtCards) -> Branch {
        match DrawType::suggested_by(deal.flop()) {
            DrawType::Combo => Branch::Combo,
            DrawType::Flush => Branch::Flush,
            DrawType::OpenEnded if premise.is_deep() => Branch::OpenEndedDeep,
            DrawType::OpenEnded => Branch::OpenEndedShort,
            DrawType::Gutshot => Branch::Gutshot,
        }
    }

    fn scene(&Premise { stack, pot, bet, hero }: &Premise) -> Scene {
        let villain = if hero == BB { CO } else { BB };
        let opening = if hero == BB { Opening::Defended } else { Opening::Raised };
        Scene::postflop(hero, villain, stack, pot, Betting { opening, rounds: &[] })
            .facing(bet)
            .offering_replies("raise")
    }
}

#[test]
fn the_table_at_its_edges() {
    let with = |stack| Premise { stack, pot: 20, bet: 10, hero: BB };
    crate::edges::assert_answers::<Rules>(&[
        (with(80), "2c2d AhQd8s", "OESD:Deep C"),
        (with(78), "2c2d AhQd8s", "OESD:Short B"),
        (with(80), "2c2d AhQh8s", "ComboDraw C"),
        (with(80), "2c2d AhJh8s", "FlushDraw B"),
        (with(80), "2c2d AhJd8s", "GutShot A"),
    ]);
}
