//! How a class hits one flop, less how it hits on average.
//!
//! These have a mean of zero, so a fit may use them to explain away the luck of its flops, and then leave them out.

use std::sync::LazyLock;

use drill_core::{Card, Suit};
use drill_eval::{Board, Combo, HandClass};
use rayon::prelude::*;

/// The categories from a high card to a full house or better, on a plain board and on a paired one. Then a flush draw,
/// and a pair of the board's top card.
const CATEGORIES: usize = 7;
pub(super) const HITS: usize = 2 * CATEGORIES + 2;
const FLUSH_DRAW: u32 = 4;

fn of_combo(hand: Combo, board: &Board) -> Option<[f64; HITS]> {
    let category = (board.strength(hand)?.category() as usize).min(CATEGORIES - 1);
    let is_paired = (board.set().ranks().count_ones() as usize) < board.cards().len();
    let cards = board.set() | hand.set();
    let mut hits = [0.0; HITS];
    hits[usize::from(is_paired) * CATEGORIES + category] = 1.0;
    hits[HITS - 1] = hand
        .cards()
        .iter()
        .any(|card| Some(card.rank) == board.cards().iter().map(|card| card.rank).max())
        .into();
    hits[HITS - 2] = Suit::ALL.iter().any(|&suit| cards.suit_ranks(suit).count_ones() == FLUSH_DRAW).into();
    Some(hits)
}

fn mean(hits: impl Iterator<Item = [f64; HITS]>) -> [f64; HITS] {
    let mut count = 0.0_f64;
    let sum = hits.fold([0.0; HITS], |sum, hits| {
        count += 1.0;
        std::array::from_fn(|hit| sum[hit] + hits[hit])
    });
    sum.map(|sum| sum / count.max(1.0))
}

static USUAL: LazyLock<Vec<[f64; HITS]>> = LazyLock::new(|| {
    let later = |card: usize| card + 1..Card::ALL.len();
    let flops =
        (0..Card::ALL.len()).flat_map(|a| later(a).flat_map(move |b| later(b).map(move |c| [a, b, c])));
    let flops: Vec<_> = flops
        .map(|cards| Board::new(&cards.map(|card| Card::ALL[card])).expect("three different cards"))
        .collect();
    let hands: Vec<_> = HandClass::all().filter_map(|class| class.combos().next()).collect();
    hands.into_par_iter().map(|hand| mean(flops.iter().filter_map(|board| of_combo(hand, board)))).collect()
});

pub(super) fn beyond_the_usual(class: HandClass, board: &Board) -> [f64; HITS] {
    let here = mean(class.combos().filter_map(|hand| of_combo(hand, board)));
    std::array::from_fn(|hit| here[hit] - USUAL[class.index()][hit])
}

/// Works out the usual hits now, so that no thread of a pool waits on them.
pub(super) fn prepare() {
    LazyLock::force(&USUAL);
}
