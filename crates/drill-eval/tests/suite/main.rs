//! The evaluator, through its public API.

mod odds;

use drill_core::{Card, parse_cards};

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).unwrap()
}
