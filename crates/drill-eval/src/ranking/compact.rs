//! Stands in for `pokers` in WebAssembly, where its tables would be a third of the download.
//!
//! It puts hands in the same order and categories. A set of ranks has one bit for each, from the two.

use std::ops::Add;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::HandCategory::{
    self, Flush, FullHouse, HighCard, Pair, Quads, Straight, StraightFlush, Trips, TwoPair,
};
use crate::combo::RANKS;
use crate::straights::height;

pub(super) const HAND_CATEGORY_SHIFT: u16 = 12;
const FIVE: u32 = 5;
const SUITS: usize = 4;
/// Bits for each suit in a mask of cards, for each rank's count, and for each suit's count.
const LANE_BITS: usize = 16;
const RANK_BITS: usize = 3;
const SUIT_BITS: usize = 4;
/// The suits' counts lie above the ranks'. Each starts at three, so that its top bit marks a flush.
const SUITS_SHIFT: usize = RANKS * RANK_BITS;
const NO_SUITED_CARDS: u64 = 0x3333 << SUITS_SHIFT;
const FLUSH_MARKS: u64 = 0x8888 << SUITS_SHIFT;
/// Strengths by ranks are remembered in a table with this many bits of index.
const MEMORY_BITS: u32 = 16;
/// 2^64 over the golden ratio, which spreads the counts over the table.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hand {
    counts: u64,
    mask: u64,
}

pub(super) const CARDS: [Hand; RANKS * SUITS] = {
    let mut cards = [Hand { counts: 0, mask: 0 }; RANKS * SUITS];
    let mut index = 0;
    while index < cards.len() {
        let rank = index / SUITS;
        let suit = index % SUITS;
        cards[index].counts = 1 << (rank * RANK_BITS) | 1 << (SUITS_SHIFT + suit * SUIT_BITS);
        cards[index].mask = 1 << (suit * LANE_BITS + rank);
        index += 1;
    }
    cards
};

impl Default for Hand {
    fn default() -> Self {
        Self { counts: NO_SUITED_CARDS, mask: 0 }
    }
}

impl Add for Hand {
    type Output = Self;

    #[inline]
    #[expect(clippy::suspicious_arithmetic_impl, reason = "the masks are sets")]
    fn add(self, other: Self) -> Self {
        Self { counts: self.counts.wrapping_add(other.counts), mask: self.mask | other.mask }
    }
}

impl Hand {
    #[inline]
    pub(super) fn get_mask(self) -> u64 {
        self.mask
    }

    /// Seven cards that hold a flush have no full house and no four of a kind.
    #[inline]
    pub(super) fn evaluate(self) -> u16 {
        match self.counts & FLUSH_MARKS {
            0 => self.evaluate_without_flush(),
            mark => {
                let suit = (mark.trailing_zeros() as usize - SUITS_SHIFT) / SUIT_BITS;
                of_one_suit((self.mask >> (suit * LANE_BITS)) as u16)
            }
        }
    }

    #[inline]
    pub(super) fn evaluate_without_flush(self) -> u16 {
        /// Each entry is the ranks' counts, and then their strength.
        static MEMORY: [AtomicU64; 1 << MEMORY_BITS] = [const { AtomicU64::new(0) }; 1 << MEMORY_BITS];
        let counts = self.counts % (1 << SUITS_SHIFT);
        let slot = &MEMORY[(counts.wrapping_mul(SPREAD) >> (u64::BITS - MEMORY_BITS)) as usize];
        let mut entry = slot.load(Ordering::Relaxed);
        if entry >> u16::BITS != counts {
            entry = counts << u16::BITS | u64::from(by_ranks(counts));
            slot.store(entry, Ordering::Relaxed);
        }
        entry as u16
    }
}

/// `SETS[n][k]` is how many sets of at most `k` can be made of `n` ranks.
const SETS: [[u16; FIVE as usize + 1]; RANKS + 1] = {
    let mut sets = [[1; FIVE as usize + 1]; RANKS + 1];
    let mut entry = 0;
    while entry < RANKS * FIVE as usize {
        let ranks = entry / FIVE as usize;
        let size = entry % FIVE as usize;
        sets[ranks + 1][size + 1] = sets[ranks][size + 1] + sets[ranks][size];
        entry += 1;
    }
    sets
};

/// The place of the highest `count` ranks among all sets of at most that many. A missing kicker is the lowest.
fn place(ranks: u16, count: u32) -> u16 {
    let from_the_top = (0..RANKS).rev().filter(|rank| ranks >> rank & 1 == 1);
    from_the_top.zip((1..=count as usize).rev()).map(|(rank, size)| SETS[rank][size]).sum()
}

fn top(mut ranks: u16, count: u32) -> u16 {
    while ranks.count_ones() > count {
        ranks &= ranks - 1;
    }
    ranks
}

fn strength(category: HandCategory, place: u16) -> u16 {
    (category as u16 + 1) << HAND_CATEGORY_SHIFT | place
}

/// A hand whose `main` ranks decide first, and then the highest `kickers` of the others.
fn with_kickers(category: HandCategory, main: u16, all: u16, kickers: u32) -> u16 {
    let choices = SETS[RANKS][kickers as usize];
    strength(category, place(main, main.count_ones()) * choices + place(all & !main, kickers))
}

/// Its kickers fit below the category only once the pair's own rank is taken out from among them.
fn one_pair(pair: u16, all: u16) -> u16 {
    const KICKERS: u32 = 3;
    let below = pair - 1;
    let others = all & below | all >> 1 & !below;
    strength(Pair, pair.ilog2() as u16 * SETS[RANKS - 1][KICKERS as usize] + place(others, KICKERS))
}

fn of_one_suit(ranks: u16) -> u16 {
    match height(ranks) {
        0 => with_kickers(Flush, 0, ranks, FIVE),
        height => strength(StraightFlush, height as u16),
    }
}

#[cold]
fn by_ranks(counts: u64) -> u16 {
    let count = |rank: usize| (counts >> (rank * RANK_BITS)) % (1 << RANK_BITS);
    let at_least = |times| (0..RANKS).fold(0, |ranks, rank| ranks | u16::from(count(rank) >= times) << rank);
    let [all, pairs, trips, quads] = [1, 2, 3, 4].map(at_least);
    match pairs.count_ones() {
        _ if quads != 0 => with_kickers(Quads, quads, all, 1),
        2.. if trips != 0 => with_kickers(FullHouse, top(trips, 1), pairs, 1),
        _ if height(all) > 0 => strength(Straight, height(all) as u16),
        _ if trips != 0 => with_kickers(Trips, trips, all, 2),
        2.. => with_kickers(TwoPair, top(pairs, 2), all, 1),
        1 => one_pair(pairs, all),
        0 => with_kickers(HighCard, 0, all, FIVE),
    }
}

#[test]
fn it_orders_hands_as_pokers_does() {
    use std::collections::BTreeMap;

    use drill_core::{CardSet, Dice};

    // A board is ranked by itself too, so a hand can have as few as three cards.
    let dice = &mut Dice::new(1);
    let mut ours_by_theirs = BTreeMap::new();
    for size in (3..=7).cycle().take(2_000_000) {
        let mut dealt = CardSet::EMPTY;
        let cards: Vec<_> = (0..size).map(|_| dice.card(&mut dealt).index()).collect();
        let ours = cards.iter().fold(Hand::default(), |hand, &card| hand + CARDS[card]);
        let theirs = cards.iter().fold(pokers::Hand::default(), |hand, &card| hand + pokers::CARDS[card]);
        let by_ranks = (ours.evaluate_without_flush(), theirs.evaluate_without_flush());
        for (our, their) in [(ours.evaluate(), theirs.evaluate()), by_ranks] {
            assert_eq!(our >> HAND_CATEGORY_SHIFT, their >> pokers::HAND_CATEGORY_SHIFT);
            assert_eq!(*ours_by_theirs.entry(their).or_insert(our), our);
        }
        assert_eq!(ours.get_mask().count_ones(), size);
    }
    assert!(ours_by_theirs.len() > 7462, "only {} strengths were met", ours_by_theirs.len());
    assert!(ours_by_theirs.values().is_sorted_by(|lower, higher| lower < higher));
}
