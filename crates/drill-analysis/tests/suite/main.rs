//! Tests of the analysis.

mod claims;
mod exploits;
mod judging;
mod pots;
mod rules;
mod three_way;
mod wild_lines;

use drill_core::parse_cards;
use drill_eval::Combo;
use drill_table::{Action, Hand, Setup};

fn combo(text: &str) -> Combo {
    text.parse().unwrap()
}

fn with_unknown_cards(setup: Setup) -> Hand {
    let seats = setup.stacks.len();
    let mut hand = Hand::new(setup).unwrap();
    (0..seats).for_each(|seat| hand.deal_hole(seat, [None, None]).unwrap());
    hand
}

/// Each word is `f` for a fold, `c` for a check or call, a number for a bet or raise, or cards.
fn played(setup: Setup, steps: &str) -> Hand {
    let mut hand = with_unknown_cards(setup);
    for step in steps.split_whitespace() {
        match (step, step.parse()) {
            ("f", _) => hand.act(Action::Fold),
            ("c", _) => hand.act(Action::CheckOrCall),
            (_, Ok(total)) => hand.act(Action::RaiseTo(total)),
            (cards, _) => hand.deal_board(&parse_cards(cards).unwrap()),
        }
        .unwrap();
    }
    hand
}

fn six_handed(stack: u64) -> Setup {
    Setup::new(5, 10, vec![stack; 6])
}

/// UTG 4-bets and the button calls, which leaves narrow ranges that solve fast. The pot is 375.
const FOUR_BET: &str = "25 f f 75 f f 180 c";
