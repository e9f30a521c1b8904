//! T4: bluffing the river or checking.

mod sound;

use crate::topic::prelude::*;
use Branch::{Capped, MissedFlushDraw, Overcards};
use Depth::{Deep, Shallow};

const POT: Spans = [(10, 16), (8, 24), (6, 40)];
const STACK: Spans = [(50, 50), (30, 80), (15, 150)];

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Depth {
    /// Less than twice the pot behind.
    Shallow,
    Deep,
}

impl Depth {
    fn of(stack: u32, pot: u32) -> Self {
        if stack < 2 * pot { Shallow } else { Deep }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Branch {
    MissedFlushDraw(Depth),
    Capped,
    Overcards(Depth),
}

#[derive(Clone, Copy)]
pub(crate) struct Story {
    claim: Branch,
    pot: u32,
    stack: u32,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::BluffSpot;
    const KEYS: &[(Branch, &str)] = &[
        (MissedFlushDraw(Shallow), "MissedFlushDraw:LowSPR"),
        (MissedFlushDraw(Deep), "MissedFlushDraw:HighSPR"),
        (Capped, "CappedRange"),
        (Overcards(Shallow), "OvercardBrick:LowSPR"),
        (Overcards(Deep), "OvercardBrick:HighSPR"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let archetype = roller.dice.pick(&[MissedFlushDraw, |_| Capped, Overcards]);
        let (pot, stack) = (roller.chips(POT), roller.chips(STACK));
        Story { claim: archetype(Depth::of(stack, pot)), pot, stack }
    }

    fn branch(story: &Story, _: &Deal) -> Branch {
        story.claim
    }

    fn scene(&Story { claim, pot, stack }: &Story) -> Scene {
        let rounds: &[_] = match claim {
            Capped => &[Round::BetCalled, Round::CheckedThrough],
            MissedFlushDraw(_) | Overcards(_) => &[Round::BetCalled, Round::BetCalled],
        };
        Scene::postflop(BTN, BB, stack, pot, Line { opening: Opening::Raised, rounds }).offering(&[
            Move::Check,
            Move::bet(pot, 40),
            Move::bet(pot, 75),
            Move::AllIn,
        ])
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        match branch {
            MissedFlushDraw(Deep) => Lesson {
                right: C,
                class: "your flush draw has missed and you cannot win a showdown",
                reasons: &[
                    "Checking gives the pot up: a missed draw this low almost never wins a showdown.",
                    "A small bluff offers the big blind a price at which weak pairs are glad to call.",
                    "Bet large. You have no showdown value to lose, and this is the size that you would choose with a strong hand.",
                    "A shove risks several pots to fold few hands that a large bet would not fold anyway.",
                ],
            },
            MissedFlushDraw(Shallow) => Lesson {
                right: A,
                class: "your flush draw has missed but your high card can still win",
                reasons: &[
                    "Check. The reason is your hand and not the stack: it still beats the other missed draws, and your \
                 suit makes it less likely that the big blind holds one to fold.",
                    "A small bet folds out only the missed draws that you already beat.",
                    "A large bet throws away your showdown value, while holding the very cards that you want the big blind to have.",
                    "Shoving stakes everything on pairs folding, when they have called this far and are getting a fair price.",
                ],
            },
            Capped => Lesson {
                right: A,
                class: "your turn check capped your range and your hand has some showdown value",
                reasons: &[
                    "Check. Having checked the turn you represent few big hands, and this one wins often enough for free.",
                    "A small bet is rarely called by worse and rarely folds out better.",
                    "A large bet claims a strength that your turn check denied, so pairs will look you up.",
                    "An all-in after a checked turn represents almost nothing, and risks your stack with a hand that could show down.",
                ],
            },
            Overcards(Deep) => Lesson {
                right: C,
                class: "your overcards have missed and you cannot beat a pair",
                reasons: &[
                    "Unpaired overcards lose to nearly everything that has called you down, so a check concedes the pot.",
                    "A small bet does not frighten a pair, even on this river.",
                    "Bet large. The river suits your range better than the caller's, and a hand that cannot win a showdown makes a natural bluff.",
                    "Going all-in costs far more when you are called, and the big blind's best hands never fold.",
                ],
            },
            Overcards(Shallow) => Lesson {
                right: A,
                class: "your overcards have missed but your high card can still win",
                reasons: &[
                    "Check. The reason is showdown value and not the stack: your high card beats the missed draws, so keep your bluffs for worse hands.",
                    "No pair folds to so small a bet, and no worse hand calls it.",
                    "A large bet must fold out pairs to beat a free showdown, and too few of them give up now.",
                    "The all-in turns a hand that sometimes wins for nothing into a bluff for your whole stack.",
                ],
            },
        }
    }
}

#[test]
fn the_table_at_its_edges() {
    let with = |archetype: fn(Depth) -> Branch, stack| Story {
        claim: archetype(Depth::of(stack, 40)),
        pot: 40,
        stack,
    };
    for (story, cards, verdict) in [
        (with(MissedFlushDraw, 80), "2c2d", "MissedFlushDraw:HighSPR C"),
        (with(MissedFlushDraw, 79), "2c2d", "MissedFlushDraw:LowSPR A"),
        (with(Overcards, 80), "2c2d", "OvercardBrick:HighSPR C"),
        (with(Overcards, 79), "2c2d", "OvercardBrick:LowSPR A"),
        (with(|_| Capped, 200), "2c2d", "CappedRange A"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
