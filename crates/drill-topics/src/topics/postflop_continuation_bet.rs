//! Continuation bet: whether and how much to bet the flop as the raiser.

mod lessons;
mod sound;

use drill_eval::Texture;

use crate::topic::prelude::*;

const STACK: Spans = Spans { beginner: 100..=100, intermediate: 60..=130, advanced: 20..=200 };
const POT: Spans = Spans { beginner: 8..=14, intermediate: 6..=20, advanced: 4..=30 };
const BETTING: Betting = Betting { opening: Opening::Raised, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    DryWithAdvantage,
    DryWithout,
    SemiWet,
    Wet,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    stack: u32,
    pot: u32,
    hero: Position,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::PostflopContinuationBet;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::DryWithAdvantage, "Dry:RangeAdv"),
        (Branch::DryWithout, "Dry:NoRangeAdv"),
        (Branch::SemiWet, "SemiWet"),
        (Branch::Wet, "Wet"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        Premise { stack: roller.chips(STACK), pot: roller.chips(POT), hero: roller.either(BTN, CO) }
    }

    fn branch(_: &Premise, deal: &DealtCards) -> Branch {
        match Texture::of(deal.flop()) {
            Texture::Dry if deal.flop().iter().any(|card| card.rank.value() <= 8) => Branch::DryWithAdvantage,
            Texture::Dry => Branch::DryWithout,
            Texture::SemiWet => Branch::SemiWet,
            Texture::Wet => Branch::Wet,
        }
    }

    fn scene(&Premise { stack, pot, hero }: &Premise) -> Scene {
        Scene::postflop(hero, BB, stack, pot, BETTING).offering(&[
            Offer::Check,
            Offer::Bet { chips: pot / 3, percent: 33 },
            Offer::Bet { chips: pot * 3 / 4, percent: 75 },
            Offer::Bet { chips: pot * 5 / 4, percent: 125 },
        ])
    }
}

#[test]
fn the_table_at_its_edges() {
    let premise = Premise { stack: 200, pot: 20, hero: CO };
    crate::edges::assert_answers::<Rules>(&[
        (premise, "2c2d AhJd8s", "Dry:RangeAdv B"),
        (premise, "2c2d AhAd9s", "Dry:NoRangeAdv A"),
        (premise, "2c2d AhQd8s", "SemiWet C"),
        (premise, "2c2d AhJh8s", "SemiWet C"),
        (premise, "2c2d AhQh8s", "Wet C"),
    ]);
}
