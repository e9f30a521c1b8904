//! T6: the second barrel, by turn card.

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
        match branch {
            Branch::DrawComplete => Lesson {
                right: A,
                class: "the turn completes a draw and your hand is middling",
                reasons: &[
                    "Check. The turn helps hands that called the flop, and a middling pair wants a cheap showdown. \
                 With the completed draw yourself you would keep betting.",
                    "A half-pot bet is called mainly by better hands, and a check-raise would push you off your pair.",
                    "A large bet builds a big pot just as your pair has dropped down the list of possible hands.",
                ],
            },
            Branch::Broadway => Lesson {
                right: C,
                class: "the turn is a high card that suits your range and your hand",
                reasons: &[
                    "Checking lets the big blind off on a card that is better for your range than for theirs.",
                    "Half the pot asks too little of pairs that the turn has just demoted.",
                    "Bet large. A high turn card favours the raiser, and you have the strength or the outs to press it; \
                 a weak pair would check instead.",
                ],
            },
            Branch::BlankOnWet => Lesson {
                right: B,
                class: "the turn is a blank, the draws are still live and your hand is strong",
                reasons: &[
                    "A check gives every draw a free river and misses value from weaker pairs.",
                    "Bet half the pot. The turn changed little, so a good pair is still usually best and can charge the draws.",
                    "A larger bet charges the draws more, but it loses some of the weaker pairs that would have paid.",
                ],
            },
            Branch::BlankOnDry => Lesson {
                right: A,
                class: "the turn is a blank on a dry board and your hand is modest",
                reasons: &[
                    "Check. The big blind called a dry flop, the turn gives them no reason to fold, and your hand has some \
                 showdown value. A strong hand would bet again.",
                    "There are few draws to charge, so half the pot mostly pays the better pairs.",
                    "A large bet on a blank folds what you beat and is called by what beats you.",
                ],
            },
        }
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
