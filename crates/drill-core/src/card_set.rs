//! A set of cards in one machine word.

use std::ops::{BitOr, Not};

use crate::{Card, Suit};

const BITS_PER_SUIT: usize = 16;

/// A set of cards: sixteen bits a suit, of which the low thirteen are its ranks.
///
/// ```
/// use drill_core::{CardSet, parse_cards};
///
/// let board = CardSet::of(&parse_cards("Td 9d 6h")?);
/// assert!(board.contains("9d".parse()?));
/// assert_eq!((!board).len(), 49);
/// # Ok::<(), drill_core::CardError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CardSet(u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);
    const DECK: u64 = 0x1fff_1fff_1fff_1fff;

    #[inline]
    pub fn of(cards: &[Card]) -> Self {
        cards.iter().fold(Self::EMPTY, |set, &card| set.with(card))
    }

    #[inline]
    #[must_use]
    pub const fn with(self, card: Card) -> Self {
        Self(self.0 | 1 << (card.suit.index() * BITS_PER_SUIT + card.rank.index()))
    }

    /// Adds a card, and says whether it was new.
    #[inline]
    pub fn insert(&mut self, card: Card) -> bool {
        let new = !self.contains(card);
        *self = self.with(card);
        new
    }

    #[inline]
    pub const fn contains(self, card: Card) -> bool {
        self.overlaps(Self::EMPTY.with(card))
    }

    #[inline]
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The ranks held in one suit: bit 0 is the two and bit 12 the ace.
    #[inline]
    pub const fn suit_ranks(self, suit: Suit) -> u16 {
        (self.0 >> (suit.index() * BITS_PER_SUIT)) as u16
    }

    /// The ranks held in any suit, as in [`CardSet::suit_ranks`].
    #[inline]
    pub const fn ranks(self) -> u16 {
        self.suit_ranks(Suit::Clubs)
            | self.suit_ranks(Suit::Diamonds)
            | self.suit_ranks(Suit::Hearts)
            | self.suit_ranks(Suit::Spades)
    }

    /// The cards, lowest first.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Card> + Clone {
        Card::ALL.into_iter().filter(move |&card| self.contains(card))
    }
}

impl BitOr for CardSet {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for CardSet {
    type Output = Self;

    /// The rest of the deck.
    #[inline]
    fn not(self) -> Self {
        Self(!self.0 & Self::DECK)
    }
}
