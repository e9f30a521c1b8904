//! How unlike two hands look.

use drill_core::Card;
use drill_eval::Combo;

/// What a card adds to the distance between two hands for being another card, and for being of another suit too.
const OTHER_CARD: usize = 2;
const OTHER_SUIT: usize = 1;

pub(super) fn distance(one: Combo, other: Combo) -> usize {
    let apart = |one: Card, other: Card| {
        let ranks = one.rank.index().abs_diff(other.rank.index());
        let suits = if one.suit == other.suit { 0 } else { OTHER_SUIT };
        if one == other { 0 } else { OTHER_CARD + ranks + suits }
    };
    let [first, second] = one.cards();
    let [third, fourth] = other.cards();
    (apart(first, third) + apart(second, fourth)).min(apart(first, fourth) + apart(second, third))
}
