//! T2: whether and how much to bet the flop as the raiser.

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
        match branch {
            Branch::DryWithAdvantage => Lesson {
                right: B,
                class: "the flop is dry and favours the raiser",
                reasons: &[
                    "Checking passes up a cheap bet on a flop that the big blind has usually missed.",
                    "Bet small. A dry flop like this suits your range, so a small bet gets value from weak pairs and \
                 folds out misses at little risk.",
                    "A larger bet folds much the same hands here, so bluffs risk more and value bets lose weak callers.",
                    "An overbet on a dry flop leaves in mainly the big blind's best hands, at the highest cost to you.",
                ],
            },
            Branch::DryWithout => Lesson {
                right: A,
                class: "the flop is dry and high, and your hand is middling",
                reasons: &[
                    "Check. Your hand, not the board, decides this: it can win a showdown, but it gains little from \
                 a bet and cannot stand a raise.",
                    "A small bet is called mostly by better hands, and it opens you to a check-raise.",
                    "A large bet turns a hand with showdown value into a bluff against the hands that hit this flop.",
                    "An overbet risks more than the pot to fold out hands that you already beat.",
                ],
            },
            Branch::SemiWet => Lesson {
                right: C,
                class: "the flop offers some draws and your hand wants a big pot",
                reasons: &[
                    "Checking gives the draws a free card and loses a street of betting with a hand that wants three.",
                    "A small bet builds the pot slowly and lets the draws continue cheaply.",
                    "Bet large. The big blind has pairs and draws that will pay, and your hand has the strength or the outs to build \
                 a pot; with a weak hand you would not bet this much.",
                    "An overbet starts to drive out the weaker pairs and draws that would have paid a normal size.",
                ],
            },
            Branch::Wet => Lesson {
                right: C,
                class: "the flop is wet and your hand wants a big pot",
                reasons: &[
                    "Many turn cards change this board or stop the action, so a check gives up the best time to bet.",
                    "With flush and straight draws about, a small bet gives all of them an easy call.",
                    "Bet large. A wet flop gives the big blind many hands to continue with, so a strong hand or a big \
                 draw should charge them now; weak hands check.",
                    "This flop hits the big blind too, and an overbet narrows the callers towards the hands that hit it hardest.",
                ],
            },
        }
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
