//! A plain card reader that shares no code with the generator.

use crate::*;

pub(crate) fn ranks(cards: &[Card]) -> Vec<u8> {
    cards.iter().map(|card| card.rank.value()).collect()
}

pub(crate) fn count(ranks: &[u8], rank: u8) -> usize {
    ranks.iter().filter(|&&held| held == rank || held == 14 && rank == 1).count()
}

pub(crate) fn straight(ranks: &[u8]) -> u8 {
    (5..=14).rev().find(|&top| (top - 4..=top).all(|rank| count(ranks, rank) > 0)).unwrap_or(0)
}

pub(crate) fn of_suit(cards: &[Card], suit: Suit) -> Vec<u8> {
    cards.iter().filter(|card| card.suit == suit).map(|card| card.rank.value()).collect()
}

/// A greater value wins. Its first number is the category, from 0 for a high card.
pub(crate) fn value(cards: &[Card]) -> Vec<u8> {
    let all = ranks(cards);
    let mut order: Vec<u8> = (2..=14).rev().filter(|&rank| count(&all, rank) > 0).collect();
    order.sort_by_key(|&rank| std::cmp::Reverse(count(&all, rank)));
    let mut flush =
        Suit::ALL.iter().map(|&suit| of_suit(cards, suit)).find(|ranks| ranks.len() >= 5).unwrap_or_default();
    flush.sort_by(|a, b| b.cmp(a));
    let kicker = |after: usize| order[after..].iter().copied().max().unwrap();
    match (count(&all, order[0]), count(&all, order[1])) {
        _ if straight(&flush) > 0 => vec![8, straight(&flush)],
        (4, _) => vec![7, order[0], kicker(1)],
        (3, 2..) => vec![6, order[0], order[1]],
        _ if !flush.is_empty() => [&[5], &flush[..5]].concat(),
        _ if straight(&all) > 0 => vec![4, straight(&all)],
        (3, _) => [&[3], &order[..3]].concat(),
        (2, 2) => vec![2, order[0], order[1], kicker(2)],
        (2, _) => [&[1], &order[..4]].concat(),
        _ => [&[0], &order[..5]].concat(),
    }
}

pub(crate) struct Seen {
    /// The board ranks above hero's own pair, where there is one.
    pub(crate) pair: Option<usize>,
    pub(crate) big: bool,
    pub(crate) flush_draw: bool,
    pub(crate) straight_ranks: u8,
}

impl Seen {
    pub(crate) fn new(hand: &[Card], board: &[Card]) -> Self {
        let cards = [hand, board].concat();
        let all = ranks(&cards);
        let shared = ranks(board);
        let kind = value(&cards)[0];
        let paired: Vec<_> = ranks(hand).into_iter().filter(|&rank| count(&all, rank) > 1).collect();
        let completes =
            |&rank: &u8| straight(&[&all[..], &[rank]].concat()) > straight(&[&shared[..], &[rank]].concat());
        Self {
            pair: paired
                .iter()
                .max()
                .map(|&own| (own + 1..=14).filter(|&rank| count(&shared, rank) > 0).count()),
            big: kind >= 3 || paired.len() == 2 && paired[0] != paired[1],
            flush_draw: board.len() < 5
                && kind < 5
                && hand.iter().any(|card| of_suit(&cards, card.suit).len() == 4),
            straight_ranks: if board.len() < 5 && kind < 4 {
                (2..=14).filter(completes).count() as u8
            } else {
                0
            },
        }
    }

    pub(crate) fn outs(&self) -> u8 {
        if self.flush_draw { 9 + 3 * self.straight_ranks } else { 4 * self.straight_ranks }
    }

    pub(crate) fn pure_draw(&self) -> &str {
        match (self.flush_draw, self.straight_ranks) {
            _ if self.pair.is_some() || self.big => "made",
            (true, 0) => "FlushDraw",
            (true, _) => "ComboDraw",
            (false, 0) => "air",
            (false, 1) => "GutShot",
            (false, _) => "OESD",
        }
    }
}

/// The cards that hero cannot see.
pub(crate) fn unseen(hand: &[Card], board: &[Card]) -> Vec<Card> {
    Card::ALL.into_iter().filter(|card| !hand.contains(card) && !board.contains(card)).collect()
}

/// Every pair of ranks that two hole cards can have.
pub(crate) fn rank_pairs() -> impl Iterator<Item = [u8; 2]> {
    (2..=14).flat_map(|high| (2..=high).map(move |low| [high, low]))
}

/// Whether the board's last card gives a straight to two cards that had none.
pub(crate) fn completes_a_straight(board: &[Card]) -> bool {
    let makes = |hole: [u8; 2], board: &[Card]| straight(&[&hole[..], &ranks(board)].concat()) > 0;
    rank_pairs().any(|hole| makes(hole, board) && !makes(hole, &board[..board.len() - 1]))
}

/// The most cards of one suit.
pub(crate) fn suited(cards: &[Card]) -> usize {
    Suit::ALL.iter().map(|&suit| of_suit(cards, suit).len()).max().unwrap()
}

pub(crate) fn beaten_by(hand: &[Card], board: &[Card]) -> f32 {
    let own = value(&[hand, board].concat());
    let rest = unseen(hand, board);
    let others = (0..rest.len()).flat_map(|i| (0..i).map(move |j| (i, j)));
    others.filter(|&(i, j)| value(&[&[rest[i], rest[j]], board].concat()) > own).count() as f32 / 990.0
}
