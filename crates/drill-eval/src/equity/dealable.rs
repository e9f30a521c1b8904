//! Whether some deal gives every range a hand.

use std::collections::HashSet;

use drill_core::{Card, CardSet};

use crate::Range;

pub(super) fn together(ranges: &[Range]) -> bool {
    // The other players hold this many cards, so a card with more partners than that always keeps one.
    let taken = 2 * (ranges.len() - 1);
    let enough_of = |range: &Range| -> Vec<CardSet> {
        let mut partners = [0; Card::ALL.len()];
        let kept = range.iter().map(|(hand, _)| hand).filter(|hand| {
            let is_needed = hand.cards().iter().all(|card| partners[card.index()] <= taken);
            hand.cards().iter().for_each(|card| partners[card.index()] += usize::from(is_needed));
            is_needed
        });
        kept.map(|hand| hand.set()).collect()
    };
    let mut hands: Vec<_> = ranges.iter().map(enough_of).collect();
    hands.sort_by_key(Vec::len);
    completes(&hands, CardSet::EMPTY, &mut HashSet::new())
}

fn completes(players: &[Vec<CardSet>], used: CardSet, tried: &mut HashSet<CardSet>) -> bool {
    let Some((hands, rest)) = players.split_first() else { return true };
    tried.insert(used)
        && hands.iter().any(|&hand| !hand.overlaps(used) && completes(rest, used | hand, tried))
}
