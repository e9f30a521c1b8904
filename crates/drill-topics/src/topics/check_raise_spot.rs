//! Check-raise: the big blind against a continuation bet.

mod lessons;
mod sound;

use drill_eval::has_straight_draw;

use crate::topic::prelude::*;
use Favours::{Button, Caller};
use HandKind::{ComboDraw, Draw, Strong, Weak};

const STACK: Spans = Spans { beginner: 100..=100, intermediate: 50..=130, advanced: 20..=200 };
const POT: Spans = Spans { beginner: 8..=14, intermediate: 6..=20, advanced: 4..=30 };
const BETTING: Betting = Betting { opening: Opening::Defended, rounds: &[] };

pub(crate) struct Rules;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Favours {
    Caller,
    Button,
}

/// The highest sum of rank values at which a flop favours the caller.
const LOW_FLOP_SUM: u8 = 20;

impl Favours {
    fn of(flop: &[drill_core::Card]) -> Self {
        if flop.iter().map(|card| card.rank.value()).sum::<u8>() <= LOW_FLOP_SUM { Caller } else { Button }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum HandKind {
    Strong,
    ComboDraw,
    Draw,
    Weak,
}

type Branch = (Favours, HandKind);

#[derive(Clone, Copy)]
pub(crate) struct Premise {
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
    const LESSON: fn(Branch) -> BranchLesson = lessons::of;
    type Premise = Premise;
    type Branch = Branch;

    fn roll(roller: &mut Roller) -> Premise {
        roller.shuffle();
        let stack = roller.chips(STACK);
        let pot = roller.chips(POT);
        Premise { stack, pot, bet: roller.bet(pot, 50..=70) }
    }

    fn branch(_: &Premise, deal: &DealtCards) -> Branch {
        let flop = deal.flop();
        let flush = deal.hand.iter().any(|own| flop.iter().filter(|card| card.suit == own.suit).count() >= 2);
        let within = |gap| {
            deal.hand
                .iter()
                .any(|own| flop.iter().any(|card| card.rank.value().abs_diff(own.rank.value()) <= gap))
        };
        let straight = has_straight_draw(flop) && within(3);
        let pairs_the_flop = within(0);
        let hand = match (flush, straight) {
            (true, true) => ComboDraw,
            (true, false) | (false, true) => Draw,
            (false, false) if pairs_the_flop => Strong,
            (false, false) => Weak,
        };
        (Favours::of(flop), hand)
    }

    fn scene(&Premise { stack, pot, bet }: &Premise) -> Scene {
        Scene::postflop(BB, BTN, stack, pot, BETTING).facing(bet).offering_replies("check-raise")
    }
}

#[test]
fn the_table_at_its_edges() {
    let premise = Premise { stack: 200, pot: 20, bet: 10 };
    crate::edges::assert_answers::<Rules>(&[
        (premise, "AcTd Th7d3s", "BBFav:Strong C"),
        (premise, "AcJd Jh7d3s", "IPFav:Strong B"),
        (premise, "AcKd Th7d3s", "BBFav:Weak B"),
        (premise, "AcKd Jh7d3s", "IPFav:Weak A"),
        (premise, "AcJc 8h7d3s", "BBFav:Draw B"),
        (premise, "AcQc 8h7d3s", "BBFav:Weak B"),
        (premise, "AhJc 8h7h3s", "BBFav:ComboDraw C"),
        (premise, "AsKs Jh7h3s", "IPFav:Weak A"),
        (premise, "AhKs Jh7h3s", "IPFav:Draw B"),
        (premise, "AhKs JhTh3s", "IPFav:ComboDraw C"),
    ]);
}
