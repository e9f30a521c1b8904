//! Turn barrel: the second barrel, by turn card.

mod lessons;
mod sound;

use drill_core::{CardSet, Rank, Street};
use drill_eval::Texture;

use crate::topic::prelude::*;

const STACK: Spans = Spans { beginner: 100..=100, intermediate: 50..=130, advanced: 25..=200 };
const POT: Spans = Spans { beginner: 14..=22, intermediate: 10..=28, advanced: 8..=40 };
const BETTING: Betting = Betting { opening: Opening::Raised, rounds: &[Round::BetCalled] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    DrawComplete,
    Broadway,
    BlankOnWet,
    BlankOnDry,
}

#[derive(Clone, Copy)]
pub(crate) struct Premise {
    stack: u32,
    pot: u32,
    hero: Position,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::TurnBarrelDecision;
    const KEYS: &[(Branch, &str)] = &[
        (Branch::DrawComplete, "DrawComplete"),
        (Branch::Broadway, "ScareBroadway"),
        (Branch::BlankOnWet, "Blank:Wet"),
        (Branch::BlankOnDry, "Blank:Dry"),
    ];
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        Premise { stack: roller.chips(STACK), pot: roller.chips(POT), hero: roller.either(BTN, CO) }
    }

    fn branch(_: &Premise, deal: &DealtCards) -> Branch {
        let turn = deal.last_card_of(Street::Turn);
        let ranks = CardSet::of(deal.board()).ranks();
        let flush = deal.flop().iter().filter(|card| card.suit == turn.suit).count() >= 2;
        let four_ranks_within_five = ranks.count_ones() == 4 && ranks >> ranks.trailing_zeros() < 1 << 5;
        if flush || four_ranks_within_five {
            Branch::DrawComplete
        } else if turn.rank >= Rank::TEN {
            Branch::Broadway
        } else if Texture::of(deal.flop()) == Texture::Dry {
            Branch::BlankOnDry
        } else {
            Branch::BlankOnWet
        }
    }

    fn scene(&Premise { stack, pot, hero }: &Premise) -> Scene {
        Scene::postflop(hero, BB, stack, pot, BETTING).offering(&[
            Offer::Check,
            Offer::Bet { chips: pot / 2, percent: 50 },
            Offer::Bet { chips: pot * 4 / 5, percent: 80 },
        ])
    }
}

#[test]
fn the_table_at_its_edges() {
    let premise = Premise { stack: 200, pot: 20, hero: CO };
    crate::edges::assert_answers::<Rules>(&[
        (premise, "2c2d Ah7h3sKh", "DrawComplete A"),
        (premise, "2c2d 9h8d6s5c", "DrawComplete A"),
        (premise, "2c2d 9h8d6s4c", "Blank:Wet B"),
        (premise, "2c2d Ah7d3sTc", "ScareBroadway C"),
        (premise, "2c2d Ah7d3s9c", "Blank:Dry A"),
    ]);
}
