//! Starting hands in order of merit.

use std::cmp::Reverse;
use std::sync::LazyLock;

use drill_core::Rank;
use drill_eval::{Combo, HandClass};

// Points of merit. Only the order that they give matters.
const FOR_A_PAIR: u32 = 76;
const PER_PAIR_RANK: u32 = 6;
const PER_HIGH_RANK: u32 = 5;
const PER_LOW_RANK: u32 = 3;
const FOR_SUITED: u32 = 14;
const FOR_AN_ACE: u32 = 6;
const PER_RANK_CLOSER: u32 = 2;
/// Cards this many ranks apart earn nothing for connection.
const UNCONNECTED_GAP: u32 = 4;

/// Frequencies are compared in this many steps, so that merit settles near ties.
const FREQUENCY_STEPS: f32 = 20.0;

/// A rough score for high cards, pairs, suits and connection.
fn merit(class: HandClass) -> u32 {
    let high = u32::from(class.high().value());
    let low = u32::from(class.low().value());
    if class.is_pair() {
        return FOR_A_PAIR + PER_PAIR_RANK * high;
    }
    PER_HIGH_RANK * high
        + PER_LOW_RANK * low
        + FOR_SUITED * u32::from(class.is_suited())
        + PER_RANK_CLOSER * UNCONNECTED_GAP.saturating_sub(high - low)
        + FOR_AN_ACE * u32::from(class.high() == Rank::ACE)
}

/// Every combo, best first.
pub(super) static BY_MERIT: LazyLock<Vec<Combo>> = LazyLock::new(|| {
    let mut classes: Vec<_> = HandClass::all().collect();
    classes.sort_by_key(|&class| Reverse(merit(class)));
    classes.into_iter().flat_map(HandClass::combos).collect()
});

/// The share of all hands that are better than this one by merit alone.
pub(crate) fn percentile_by_merit(class: HandClass) -> f32 {
    static PERCENTILES: LazyLock<[f32; HandClass::COUNT]> = LazyLock::new(|| percentiles(|_| 0.0));
    PERCENTILES[class.index()]
}

/// For each class, the share of all hands that are before it, by this frequency and then by merit.
pub(super) fn percentiles(frequency: impl Fn(HandClass) -> f32) -> [f32; HandClass::COUNT] {
    let mut classes: Vec<_> = HandClass::all().collect();
    classes
        .sort_by_key(|&class| Reverse(((frequency(class) * FREQUENCY_STEPS).round() as u32, merit(class))));
    let mut percentiles = [0.0; HandClass::COUNT];
    let mut before = 0.0;
    for class in classes {
        let share = class.combos().count() as f32 / Combo::COUNT as f32;
        percentiles[class.index()] = before + share / 2.0;
        before += share;
    }
    percentiles
}
