//! The evaluator, through its public API.

mod charts;
mod equity;
mod naive;
mod odds;
mod preflop;
mod ranges;
mod ranking;
mod reading;

use drill_core::{Card, parse_cards};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn cards(text: &str) -> Vec<Card> {
    parse_cards(text).unwrap()
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Distinct cards, from the whole deck or from a part where big hands and draws are common.
fn some_cards(count: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Vec<Card>> {
    let part = |keep: fn(&Card) -> bool| {
        prop::sample::subsequence(Card::ALL.into_iter().filter(keep).collect::<Vec<_>>(), count.clone())
    };
    prop_oneof![
        part(|_| true),
        part(|card| card.suit.index() < 2),
        part(|card| matches!(card.rank.value(), 2..=7 | 14)),
        part(|card| card.rank.value() > 10),
    ]
    .prop_shuffle()
}
