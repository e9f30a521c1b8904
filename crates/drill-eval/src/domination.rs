//! Which starting hands dominate another.

use crate::{Combo, HandClass, Range};

/// A higher pair dominates a pair. An unpaired hand is dominated by a pair at or above its lower card, and by a
/// hand that shares one of its ranks and has a better kicker.
pub fn dominates(other: HandClass, own: HandClass) -> bool {
    if own.is_pair() {
        return other.is_pair() && other.low() > own.low();
    }
    if other.is_pair() {
        return other.low() >= own.low();
    }
    let has_a_better_low_card = other.high() == own.high() && other.low() > own.low();
    let has_a_better_high_card = other.high() > own.high() && [own.high(), own.low()].contains(&other.low());
    has_a_better_low_card || has_a_better_high_card
}

/// The share of a range that dominates a hand, once the hands that it blocks are removed.
pub fn dominating_share(hand: Combo, range: &Range) -> f32 {
    let mut dominating = 0.0;
    let mut total = 0.0;
    for (other, weight) in range.iter().filter(|(other, _)| !other.set().overlaps(hand.set())) {
        if dominates(other.class(), hand.class()) {
            dominating += weight;
        }
        total += weight;
    }
    if total > 0.0 { dominating / total } else { 0.0 }
}

#[test]
fn domination_counts_the_combos_that_are_left() {
    let share = |hand: &str, range: &str| dominating_share(hand.parse().unwrap(), &range.parse().unwrap());
    // Twelve AK and three QQ, out of those and six JJ.
    assert_eq!(share("AhQd", "AK,QQ,JJ"), 15.0 / 21.0);
    assert_eq!(share("9h9d", "TT,88"), 0.5);
    assert_eq!(share("9h9d", "AK"), 0.0);
}
