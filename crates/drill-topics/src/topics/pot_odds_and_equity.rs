//! T3: a draw against an all-in on the flop.

mod lessons;
mod sound;

use drill_core::DifficultyLevel;
use drill_eval::DrawType::{self, Combo, Flush, Gutshot, OpenEnded};
use drill_eval::required_equity;

use crate::topic::prelude::*;
use Verdict::{Call, Fold};

const POT: Spans = [(8, 12), (6, 20), (4, 30)];
/// Covers the largest bet.
const STACK: u32 = 100 * BLIND;
const LINE: Line = Line { opening: Opening::Defended, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    Call,
    Fold,
}

type Branch = (DrawType, Verdict);

#[derive(Clone, Copy)]
pub(crate) struct Story {
    pot: u32,
    bet: u32,
}

impl Story {
    /// The table weighs the bet against the pot and the bet alone. That overstates the real price, which
    /// counts the call too, so this figure is never shown.
    fn verdict(&self, draw: DrawType) -> Verdict {
        if draw.nominal_equity(2) >= required_equity(self.bet, self.pot) { Call } else { Fold }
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
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let pot = roller.chips(POT);
        let share = match roller.level {
            DifficultyLevel::Beginner => 0.5,
            DifficultyLevel::Intermediate => 0.33 + roller.dice.unit() * (1.0 - 0.33),
            DifficultyLevel::Advanced => 0.25 + roller.dice.unit() * (1.5 - 0.25),
        };
        Story { pot, bet: (pot as f32 * share).round() as u32 }
    }

    fn branch(story: &Story, deal: &Deal) -> Branch {
        let draw = DrawType::suggested_by(deal.flop());
        (draw, story.verdict(draw))
    }

    fn scene(&Story { pot, bet }: &Story) -> Scene {
        Scene::postflop(BB, BTN, STACK, pot, LINE)
            .with_stack(BTN, bet)
            .facing(bet)
            .offering(&[Move::Call, Move::Fold])
    }

    /// A draw's chance stands for its equity only against a strong range, which is the one that the audit uses.
    fn narrate(_: &Story, scene: &Scene, deal: &Deal, text: &mut Text) {
        crate::line::narrate(scene, deal, text);
        say!(text, " This player goes all-in only with top pair or better, or a draw of eight outs or more.");
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}

#[test]
fn the_table_at_its_edges() {
    let bet = |bet| Story { pot: 100, bet };
    for (story, cards, verdict) in [
        (bet(53), "2c2d AhJh8s", "FlushDraw:Call A"),
        (bet(54), "2c2d AhJh8s", "FlushDraw:Fold B"),
        (bet(47), "2c2d AhQd8s", "OESD:Call A"),
        (bet(48), "2c2d AhQd8s", "OESD:Fold B"),
        (bet(117), "2c2d AhQh8s", "ComboDraw:Call A"),
        (bet(118), "2c2d AhQh8s", "ComboDraw:Fold B"),
        (bet(20), "2c2d AhJd8s", "GutShot:Call A"),
        (bet(21), "2c2d AhJd8s", "GutShot:Fold B"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
