//! Slow, plain poker to compare the evaluator with.

use drill_core::Card;

/// The category from 0, and then the ranks that break ties, of at most five cards.
fn value_of_five(cards: &[Card]) -> Vec<u8> {
    let count = |rank| cards.iter().filter(|card| card.rank.value() == rank).count();
    let mut ranks: Vec<u8> = (2..=14).rev().filter(|&rank| count(rank) > 0).collect();
    ranks.sort_by_key(|&rank| std::cmp::Reverse(count(rank)));
    if ranks == [14, 5, 4, 3, 2] {
        ranks = vec![5, 4, 3, 2, 1];
    }
    let straight = ranks.len() == 5 && ranks[0] - ranks[4] == 4;
    let flush = cards.len() == 5 && cards.iter().all(|card| card.suit == cards[0].suit);
    let category = match (count(ranks[0]), ranks.get(1).map_or(0, |&rank| count(rank))) {
        _ if straight && flush => 8,
        (4, _) => 7,
        (3, 2) => 6,
        _ if flush => 5,
        _ if straight => 4,
        (3, _) => 3,
        (2, 2) => 2,
        (2, _) => 1,
        _ => 0,
    };
    [vec![category], ranks].concat()
}

pub(crate) fn value(cards: &[Card]) -> Vec<u8> {
    let subsets = (0..1_u32 << cards.len()).filter(|mask| mask.count_ones() as usize == cards.len().min(5));
    let picked =
        |mask: u32| (0..cards.len()).filter(|i| mask >> i & 1 == 1).map(|i| cards[i]).collect::<Vec<_>>();
    subsets.map(|mask| value_of_five(&picked(mask))).max().unwrap()
}

/// The top rank of the best straight, or 0.
pub(crate) fn straight(cards: &[Card]) -> u8 {
    let has = |rank: u8| cards.iter().any(|card| card.rank.value() == if rank == 1 { 14 } else { rank });
    (5..=14).rev().find(|top| (top - 4..=*top).all(has)).unwrap_or(0)
}
