//! T8: raising, calling or folding a draw on the flop.

mod lessons;
mod sound;

use drill_eval::DrawType;

use crate::topic::prelude::*;

const STACK: Spans = [(60, 60), (35, 120), (20, 200)];
const POT: Spans = [(8, 14), (6, 20), (4, 30)];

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
pub(crate) struct Story {
    stack: u32,
    pot: u32,
    bet: u32,
    hero: Position,
}

impl Story {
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
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let (stack, pot) = (roller.chips(STACK), roller.chips(POT));
        Story { stack, pot, bet: roller.bet(pot, 50, 75), hero: roller.either(BTN, BB) }
    }

    fn branch(story: &Story, deal: &Deal) -> Branch {
        match DrawType::suggested_by(deal.flop()) {
            DrawType::Combo => Branch::Combo,
            DrawType::Flush => Branch::Flush,
            DrawType::OpenEnded if story.is_deep() => Branch::OpenEndedDeep,
            DrawType::OpenEnded => Branch::OpenEndedShort,
            DrawType::Gutshot => Branch::Gutshot,
        }
    }

    fn scene(&Story { stack, pot, bet, hero }: &Story) -> Scene {
        let (villain, opening) = if hero == BB { (CO, Opening::Defended) } else { (BB, Opening::Raised) };
        Scene::postflop(hero, villain, stack, pot, Line { opening, rounds: &[] }).facing(bet).offering(&[
            Move::Fold,
            Move::Call,
            Move::raise_over(bet, "Raise"),
        ])
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}

#[test]
fn the_table_at_its_edges() {
    let with = |stack| Story { stack, pot: 20, bet: 10, hero: BB };
    for (story, cards, verdict) in [
        (with(80), "2c2d AhQd8s", "OESD:Deep C"),
        (with(78), "2c2d AhQd8s", "OESD:Short B"),
        (with(80), "2c2d AhQh8s", "ComboDraw C"),
        (with(80), "2c2d AhJh8s", "FlushDraw B"),
        (with(80), "2c2d AhJd8s", "GutShot A"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
