//! T6: the second barrel, by turn card.

mod lessons;
mod sound;

use drill_core::{CardSet, Rank};
use drill_eval::Texture;

use crate::topic::prelude::*;

const STACK: Spans = [(100, 100), (50, 130), (25, 200)];
const POT: Spans = [(14, 22), (10, 28), (8, 40)];
const LINE: Line = Line { opening: Opening::Raised, rounds: &[Round::BetCalled] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    DrawComplete,
    Broadway,
    BlankOnWet,
    BlankOnDry,
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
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
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        Story { stack: roller.chips(STACK), pot: roller.chips(POT), hero: roller.either(BTN, CO) }
    }

    fn branch(_: &Story, deal: &Deal) -> Branch {
        let (turn, ranks) = (deal.cards[3], CardSet::of(deal.board()).ranks());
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

    fn scene(&Story { stack, pot, hero }: &Story) -> Scene {
        Scene::postflop(hero, BB, stack, pot, LINE).offering(&[
            Move::Check,
            Move::Bet { chips: pot / 2, percent: 50 },
            Move::Bet { chips: pot * 4 / 5, percent: 80 },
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
        (story, "2c2d Ah7h3sKh", "DrawComplete A"),
        (story, "2c2d 9h8d6s5c", "DrawComplete A"),
        (story, "2c2d 9h8d6s4c", "Blank:Wet B"),
        (story, "2c2d Ah7d3sTc", "ScareBroadway C"),
        (story, "2c2d Ah7d3s9c", "Blank:Dry A"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
