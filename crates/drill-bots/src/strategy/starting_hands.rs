//! Starting hands in order of merit.

use std::sync::LazyLock;

use drill_eval::{Combo, HandClass};

/// A rough score for high cards, pairs, suits and connection. Only its order matters.
pub(super) fn merit(class: HandClass) -> u32 {
    let (high, low) = (u32::from(class.high().value()), u32::from(class.low().value()));
    match high - low {
        0 => 76 + 6 * high,
        gap => {
            5 * high
                + 3 * low
                + 14 * u32::from(class.is_suited())
                + 2 * 4_u32.saturating_sub(gap)
                + 6 * u32::from(high == 14)
        }
    }
}

/// Every combo, best first.
pub(super) static BY_MERIT: LazyLock<Vec<Combo>> = LazyLock::new(|| {
    let mut classes: Vec<_> = HandClass::all().collect();
    classes.sort_by_key(|&class| std::cmp::Reverse(merit(class)));
    classes.into_iter().flat_map(HandClass::combos).collect()
});

/// The share of all hands that are before this one by merit alone.
pub(crate) fn place_by_merit(class: HandClass) -> f32 {
    static PLACES: LazyLock<[f32; HandClass::COUNT]> = LazyLock::new(|| places(|_| 0.0));
    PLACES[class.index()]
}

/// For each class, the share of all hands that are before it, by this frequency and then by merit.
pub(super) fn places(frequency: impl Fn(HandClass) -> f32) -> [f32; HandClass::COUNT] {
    let mut classes: Vec<_> = HandClass::all().collect();
    classes.sort_by_key(|&class| std::cmp::Reverse(((frequency(class) * 20.0).round() as u32, merit(class))));
    let (mut places, mut before) = ([0.0; HandClass::COUNT], 0.0);
    for class in classes {
        let share = class.combos().count() as f32 / Combo::COUNT as f32;
        places[class.index()] = before + share / 2.0;
        before += share;
    }
    places
}
