//! T7: the big blind against a continuation bet.

mod lessons;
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
        lessons::of(branch)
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
