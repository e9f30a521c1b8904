//! T2: whether and how much to bet the flop as the raiser.

mod lessons;
mod sound;

use drill_eval::Texture;

use crate::topic::prelude::*;

const STACK: Spans = [(100, 100), (60, 130), (20, 200)];
const POT: Spans = [(8, 14), (6, 20), (4, 30)];
const LINE: Line = Line { opening: Opening::Raised, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    DryWithAdvantage,
    DryWithout,
    SemiWet,
    Wet,
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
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
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        Story { stack: roller.chips(STACK), pot: roller.chips(POT), hero: roller.either(BTN, CO) }
    }

    fn branch(_: &Story, deal: &Deal) -> Branch {
        match Texture::of(deal.flop()) {
            Texture::Dry if deal.flop().iter().any(|card| card.rank.value() <= 8) => Branch::DryWithAdvantage,
            Texture::Dry => Branch::DryWithout,
            Texture::SemiWet => Branch::SemiWet,
            Texture::Wet => Branch::Wet,
        }
    }

    fn scene(&Story { stack, pot, hero }: &Story) -> Scene {
        Scene::postflop(hero, BB, stack, pot, LINE).offering(&[
            Move::Check,
            Move::Bet { chips: pot / 3, percent: 33 },
            Move::Bet { chips: pot * 3 / 4, percent: 75 },
            Move::Bet { chips: pot * 5 / 4, percent: 125 },
        ])
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        lessons::of(branch)
    }
}

#[test]
fn the_table_at_its_edges() {
    let story = Story { stack: 200, pot: 20, hero: CO };
    for (story, cards, verdict) in [
        (story, "2c2d AhJd8s", "Dry:RangeAdv B"),
        (story, "2c2d AhAd9s", "Dry:NoRangeAdv A"),
        (story, "2c2d AhQd8s", "SemiWet C"),
        (story, "2c2d AhJh8s", "SemiWet C"),
        (story, "2c2d AhQh8s", "Wet C"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
