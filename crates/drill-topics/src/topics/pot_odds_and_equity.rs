//! Pot odds and equity: a draw against an all-in on the flop.

mod lessons;
mod sound;

use drill_eval::DrawType::{self, Combo, Flush, Gutshot, OpenEnded};
use drill_eval::required_equity;

use crate::topic::prelude::*;
use CallOrFold::{Call, Fold};

const POT: Spans = Spans { beginner: 8..=12, intermediate: 6..=20, advanced: 4..=30 };
/// Covers the largest bet.
const STACK: u32 = 100 * BLIND;
/// Villain is all-in on the flop.
const CARDS_TO_COME: u8 = 2;
const BETTING: Betting = Betting { opening: Opening::Defended, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CallOrFold {
    Call,
    Fold,
}

type Branch = (DrawType, CallOrFold);

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    pot: u32,
    bet: u32,
}

impl Premise {
    /// The table weighs the bet against the pot and the bet alone. That overstates the real price, which
    /// counts the call too, so this figure is never shown.
    fn table_answer(&self, draw: DrawType) -> CallOrFold {
        if draw.nominal_equity(CARDS_TO_COME) >= required_equity(self.bet, self.pot) { Call } else { Fold }
    }
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::PotOddsAndEquity;
    const KEYS: &[(Branch, &str)] = &[
        ((Flush, Call), "FlushDraw:Call"),
        ((Flush, Fold), "FlushDraw:Fold"),
        ((OpenEnded, Call), "OESD:Call"),
        ((OpenEnded, Fold), "OESD:Fold"),
        ((Combo, Call), "ComboDraw:Call"),
        ((Combo, Fold), "ComboDraw:Fold"),
        ((Gutshot, Call), "GutShot:Call"),
        ((Gutshot, Fold), "GutShot:Fold"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let pot = roller.chips(POT);
        let mut between = |low: f32, high: f32| low + roller.dice.unit() * (high - low);
        let share = match roller.level {
            DifficultyLevel::Beginner => 0.5,
            DifficultyLevel::Intermediate => between(0.33, 1.0),
            DifficultyLevel::Advanced => between(0.25, 1.5),
        };
        Premise { pot, bet: (pot as f32 * share).round() as u32 }
    }

    fn branch(premise: &Premise, deal: &DealtCards) -> Branch {
        let draw = DrawType::suggested_by(deal.flop());
        (draw, premise.table_answer(draw))
    }

    fn scene(&Premise { pot, bet }: &Premise) -> Scene {
        Scene::postflop(BB, BTN, STACK, pot, BETTING)
            .with_stack(BTN, bet)
            .facing(bet)
            .offering(&[Offer::Call, Offer::Fold])
    }

    /// A draw's chance stands for its equity only against a strong range, which is the one that the audit uses.
    fn narrate(_: &Premise, scene: &Scene, deal: &DealtCards, text: &mut Text) {
        crate::narration::narrate(scene, deal, text);
        say!(text, " This player goes all-in only with top pair or better, or a draw of eight outs or more.");
    }
}

#[test]
fn the_table_at_its_edges() {
    let bet = |bet| Premise { pot: 100, bet };
    crate::edges::assert_answers::<Rules>(&[
        (bet(53), "2c2d AhJh8s", "FlushDraw:Call A"),
        (bet(54), "2c2d AhJh8s", "FlushDraw:Fold B"),
        (bet(47), "2c2d AhQd8s", "OESD:Call A"),
        (bet(48), "2c2d AhQd8s", "OESD:Fold B"),
        (bet(117), "2c2d AhQh8s", "ComboDraw:Call A"),
        (bet(118), "2c2d AhQh8s", "ComboDraw:Fold B"),
        (bet(20), "2c2d AhJd8s", "GutShot:Call A"),
        (bet(21), "2c2d AhJd8s", "GutShot:Fold B"),
    ]);
}
