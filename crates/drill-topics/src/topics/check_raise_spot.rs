//! T7: the big blind against a continuation bet.

mod sound;

use drill_eval::has_straight_draw;

use crate::topic::prelude::*;
use Favours::{Button, Caller};
use Hand::{ComboDraw, Draw, Strong, Weak};

const STACK: Spans = [(100, 100), (50, 130), (20, 200)];
const POT: Spans = [(8, 14), (6, 20), (4, 30)];
const LINE: Line = Line { opening: Opening::Defended, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Favours {
    Caller,
    Button,
}

impl Favours {
    fn of(flop: &[drill_core::Card]) -> Self {
        if flop.iter().map(|card| card.rank.value()).sum::<u8>() <= 20 { Caller } else { Button }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Hand {
    Strong,
    ComboDraw,
    Draw,
    Weak,
}

type Branch = (Favours, Hand);

#[derive(Clone, Copy)]
pub(crate) struct Story {
    stack: u32,
    pot: u32,
    bet: u32,
}

impl Topic for Rules {
    const TOPIC: TrainingTopic = TrainingTopic::CheckRaiseSpot;
    const KEYS: &[(Branch, &str)] = &[
        ((Caller, Strong), "BBFav:Strong"),
        ((Caller, ComboDraw), "BBFav:ComboDraw"),
        ((Caller, Draw), "BBFav:Draw"),
        ((Caller, Weak), "BBFav:Weak"),
        ((Button, Strong), "IPFav:Strong"),
        ((Button, ComboDraw), "IPFav:ComboDraw"),
        ((Button, Draw), "IPFav:Draw"),
        ((Button, Weak), "IPFav:Weak"),
    ];
    type Story = Story;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Story {
        roller.shuffle();
        let (stack, pot) = (roller.chips(STACK), roller.chips(POT));
        Story { stack, pot, bet: roller.bet(pot, 50, 70) }
    }

    fn branch(_: &Story, deal: &Deal) -> Branch {
        let flop = deal.flop();
        let flush = deal.hand.iter().any(|own| flop.iter().filter(|card| card.suit == own.suit).count() >= 2);
        let within = |gap| {
            deal.hand
                .iter()
                .any(|own| flop.iter().any(|card| card.rank.value().abs_diff(own.rank.value()) <= gap))
        };
        let hand = match (flush, has_straight_draw(flop) && within(3)) {
            (true, true) => ComboDraw,
            (true, false) | (false, true) => Draw,
            (false, false) if within(0) => Strong,
            (false, false) => Weak,
        };
        (Favours::of(flop), hand)
    }

    fn scene(&Story { stack, pot, bet }: &Story) -> Scene {
        Scene::postflop(BB, BTN, stack, pot, LINE).facing(bet).offering(&[
            Move::Fold,
            Move::Call,
            Move::raise_over(bet, "Check-raise"),
        ])
    }

    fn lesson(_: &Story, branch: Branch) -> Lesson {
        match branch {
            (Caller, Strong) => Lesson {
                right: C,
                class: "the flop is low and you have a very strong hand",
                reasons: &[
                    "You have hit a low flop hard, and folding gives up the best hand.",
                    "Calling lets the button take a free river, and overcards on the turn may slow the action.",
                    "Check-raise for value. Low flops suit the big blind, and the button's overpairs and top pairs will pay.",
                ],
            },
            (Caller, ComboDraw) => Lesson {
                right: C,
                class: "the flop is low and you have a flush draw with a straight draw",
                reasons: &[
                    "A draw with this many outs is close to even against an overpair, far too good to fold.",
                    "Calling keeps your outs but gives up the pots that a raise wins at once from unpaired high cards.",
                    "Check-raise as a semi-bluff. You can hold the best hands on a low flop, and when called you have plenty of outs.",
                ],
            },
            (Caller, Draw) => Lesson {
                right: B,
                class: "the flop is low and you have one good draw",
                reasons: &[
                    "Folding gives up a draw that can win a large pot from the button's overpairs.",
                    "Call. The price is fair for a good draw once you count what you win after hitting it.",
                    "A check-raise can work on a low flop, but a re-raise would put a single draw in a hard spot.",
                ],
            },
            (Caller, Weak) => Lesson {
                right: B,
                class: "the flop is low and you have missed it, with two overcards",
                reasons: &[
                    "The button misses this flop as often as you do, so folding good overcards makes their bet too easy.",
                    "Call. Two good overcards have enough ways to improve, and are sometimes best already. \
                 Without them a miss is a fold.",
                    "A check-raise bluff folds out mostly hands that you do well against, and is called by every good pair.",
                ],
            },
            (Button, Strong) => Lesson {
                right: B,
                class: "the flop is high and you have a decent pair",
                reasons: &[
                    "Your pair beats all of the button's bluffs, and one bet is too early to give it up.",
                    "Call. The button has more of the best hands on a high flop, so keep the bluffs in and the pot under control.",
                    "A check-raise with one modest pair chases the bluffs away and builds a pot against better hands.",
                ],
            },
            (Button, ComboDraw) => Lesson {
                right: C,
                class: "the flop is high and you have a flush draw with a straight draw",
                reasons: &[
                    "Even on the raiser's kind of flop, two draws at once have far too much equity to fold.",
                    "Calling is profitable, but out of position it leaves you needing to hit before you can win.",
                    "Check-raise as a semi-bluff. The button bets this flop with many weak hands, and you have outs against the strong ones.",
                ],
            },
            (Button, Draw) => Lesson {
                right: B,
                class: "the flop is high and you have one good draw",
                reasons: &[
                    "The button's strong hands are the ones that will pay when you hit, so this draw is too good to fold.",
                    "Call. A good draw is worth this price, and you need not build a pot against the stronger range.",
                    "A check-raise meets many good pairs on a high flop, and they do not fold.",
                ],
            },
            (Button, Weak) => Lesson {
                right: A,
                class: "the flop is high and you have missed it",
                reasons: &[
                    "Fold. You have no pair and no real draw on a flop that favours the raiser.",
                    "Calling out of position with almost no outs only postpones the fold, at the cost of this bet.",
                    "A check-raise bluff needs outs for the times that it is called, and this hand has almost none.",
                ],
            },
        }
    }
}

#[test]
fn the_table_at_its_edges() {
    let story = Story { stack: 200, pot: 20, bet: 10 };
    for (story, cards, verdict) in [
        (story, "AcTd Th7d3s", "BBFav:Strong C"),
        (story, "AcJd Jh7d3s", "IPFav:Strong B"),
        (story, "AcKd Th7d3s", "BBFav:Weak B"),
        (story, "AcKd Jh7d3s", "IPFav:Weak A"),
        (story, "AcJc 8h7d3s", "BBFav:Draw B"),
        (story, "AcQc 8h7d3s", "BBFav:Weak B"),
        (story, "AhJc 8h7h3s", "BBFav:ComboDraw C"),
        (story, "AsKs Jh7h3s", "IPFav:Weak A"),
        (story, "AhKs Jh7h3s", "IPFav:Draw B"),
        (story, "AhKs JhTh3s", "IPFav:ComboDraw C"),
    ] {
        assert_eq!(crate::edges::verdict::<Rules>(story, cards), verdict, "{cards}");
    }
}
