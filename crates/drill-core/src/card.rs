//! Ranks, suits and cards.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Why some text or number is not a card, or a list of cards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    #[error("rank {0} is out of range: ranks run from 2 to 14 (the ace)")]
    RankOutOfRange(u8),
    #[error("{0:?} is not a card: write a rank (2-9, T, J, Q, K, A) and then a suit (c, d, h, s)")]
    NotACard(String),
    #[error("{0} appears twice")]
    Repeated(Card),
    #[error("a hand has two cards, not {0}")]
    NotAHand(usize),
}

pub(crate) const RANKS: usize = 13;
pub(crate) const SUITS: usize = 4;
pub(crate) const CARDS: usize = RANKS * SUITS;

const RANK_SYMBOLS: &str = "23456789TJQKA";
const RANK_NAMES: [&str; RANKS] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace"];

/// A rank from the two (2) to the ace (14). In JSON it is that number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(try_from = "u8", into = "u8")]
pub struct Rank(u8);

impl Rank {
    pub const TWO: Self = Self(2);
    pub const TEN: Self = Self(10);
    pub const JACK: Self = Self(11);
    pub const QUEEN: Self = Self(12);
    pub const KING: Self = Self(13);
    pub const ACE: Self = Self(14);

    /// The rank of this value, if it is within 2..=14.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        if Self::TWO.0 <= value && value <= Self::ACE.0 { Some(Self(value)) } else { None }
    }

    /// The thirteen ranks, lowest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (Self::TWO.0..=Self::ACE.0).map(Self)
    }

    /// 2 to 14.
    #[inline]
    pub const fn value(self) -> u8 {
        self.0
    }

    /// 0 for the two, to 12 for the ace.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize - Self::TWO.0 as usize
    }

    /// One of `23456789TJQKA`.
    #[inline]
    pub const fn symbol(self) -> char {
        RANK_SYMBOLS.as_bytes()[self.index()] as char
    }

    /// The rank that a symbol stands for, in either letter case.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::all().find(|rank| rank.symbol().eq_ignore_ascii_case(&symbol))
    }

    /// The rank in a word, such as `queen`.
    pub const fn name(self) -> &'static str {
        RANK_NAMES[self.index()]
    }

    /// The plural of the name, such as `sixes`.
    pub fn plural(self) -> String {
        let ending = if self.name().ends_with('x') { "es" } else { "s" };
        [self.name(), ending].concat()
    }
}

impl TryFrom<u8> for Rank {
    type Error = CardError;

    fn try_from(value: u8) -> Result<Self, CardError> {
        Self::new(value).ok_or(CardError::RankOutOfRange(value))
    }
}

impl From<Rank> for u8 {
    fn from(rank: Rank) -> Self {
        rank.0
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&RANK_SYMBOLS[self.index()..=self.index()])
    }
}

/// A suit. It displays as `c`, `d`, `h` or `s`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[derive(VariantArray)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♥
    Hearts,
    /// ♠
    Spades,
}

impl Suit {
    /// The suits in the order of a new deck.
    pub const ALL: [Self; 4] = *Self::VARIANTS.as_array().unwrap();

    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    #[inline]
    pub const fn letter(self) -> char {
        match self {
            Self::Clubs => 'c',
            Self::Diamonds => 'd',
            Self::Hearts => 'h',
            Self::Spades => 's',
        }
    }

    /// The suit that a letter stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|suit| suit.letter().eq_ignore_ascii_case(&letter))
    }

    pub const fn symbol(self) -> char {
        match self {
            Self::Clubs => '♣',
            Self::Diamonds => '♦',
            Self::Hearts => '♥',
            Self::Spades => '♠',
        }
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter().encode_utf8(&mut [0; 4]))
    }
}

/// A playing card. It displays and parses as `Ah`, and sorts by rank and then suit.
///
/// ```
/// use drill_core::{Card, Rank, Suit};
///
/// let card: Card = "A♥".parse()?;
/// assert_eq!(card, Card::new(Rank::ACE, Suit::Hearts));
/// assert_eq!(card.to_string(), "Ah");
/// # Ok::<(), drill_core::CardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Card {
    pub rank: Rank,
    pub suit: Suit,
}

impl Card {
    /// The 52 cards in the order of [`Card::index`].
    pub const ALL: [Self; 52] = {
        let mut cards = [Self::new(Rank::TWO, Suit::Clubs); CARDS];
        let mut index = 0;
        while index < CARDS {
            let rank = Rank(Rank::TWO.0 + (index / SUITS) as u8);
            cards[index] = Self::new(rank, Suit::ALL[index % SUITS]);
            index += 1;
        }
        cards
    };

    #[inline]
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { rank, suit }
    }

    /// A place in a table of 52: 0 for `2c`, 1 for `2d`, up to 51 for `As`.
    #[inline]
    pub const fn index(self) -> usize {
        self.rank.index() * SUITS + self.suit.index()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = [self.rank.symbol() as u8, self.suit.letter() as u8];
        f.pad(str::from_utf8(&text).map_err(|_| fmt::Error)?)
    }
}
