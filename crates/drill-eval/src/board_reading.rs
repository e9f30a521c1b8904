//! What a board makes possible, and what its last card changed.

use std::fmt;

use drill_core::{Card, CardSet, Phrase, Rank, Street, Suit, phrase};

use crate::Board;
use crate::holding::paired_ranks;
use crate::straights::{WINDOWS, height, most_in_a_window};

/// A board as a player reads it. It displays as a phrase: `king-high, two-tone, with no straight possible`.
///
/// ```
/// use drill_eval::BoardReading;
///
/// let reading = BoardReading::of(&"Kd7d2c9d".parse()?).expect("there is a flop");
/// assert!(reading.flush_possible());
/// assert_eq!(reading.change.to_string(), "completes a possible flush");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardReading {
    pub street: Street,
    pub high: Rank,
    pub paired: bool,
    /// The most cards of one suit.
    pub suited: u8,
    /// The most ranks within one straight, with aces high or low.
    pub connected: u8,
    /// What the turn or river changed. On the flop, nothing.
    pub change: BoardChange,
    most_of_a_rank: u8,
    paired_ranks: u8,
}

/// What a turn or river card did. It displays as a predicate: `pairs the board`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct BoardChange {
    /// It is higher than every earlier card.
    pub overcard: bool,
    /// Its rank was on the board.
    pub pairs: bool,
    /// It is the second of its suit on a turn.
    pub flush_draw: bool,
    /// It is at least the third of its suit.
    pub flush: bool,
    /// Some two cards make a straight with it that made none before.
    pub straight: bool,
}

impl BoardReading {
    /// Reads a board. `None` before the flop.
    pub fn of(board: &Board) -> Option<Self> {
        let (&last, earlier) = board.cards().split_last()?;
        let cards = board.set();
        let is_flop = board.street() == Street::Flop;
        let of_rank = |rank| board.cards().iter().filter(|card| card.rank == rank).count() as u8;
        Some(Self {
            street: board.street(),
            high: board.cards().iter().map(|card| card.rank).max()?,
            paired: paired_ranks(cards) != 0,
            most_of_a_rank: board.cards().iter().map(|card| of_rank(card.rank)).max()?,
            paired_ranks: paired_ranks(cards).count_ones() as u8,
            suited: Suit::ALL.map(|suit| cards.suit_ranks(suit).count_ones() as u8).into_iter().max()?,
            connected: most_in_a_window(cards.ranks()) as u8,
            change: if is_flop { BoardChange::default() } else { BoardChange::of(earlier, last) },
        })
    }

    pub fn flush_possible(&self) -> bool {
        self.suited >= 3
    }

    pub fn straight_possible(&self) -> bool {
        self.connected >= 3
    }
}

impl BoardChange {
    fn of(earlier: &[Card], card: Card) -> Self {
        let before = CardSet::of(earlier);
        let ranks = before.ranks();
        let bit = 1 << card.rank.index();
        let of_suit = before.suit_ranks(card.suit).count_ones();
        let pairs = ranks & bit != 0;
        let opens = |window: &u16| {
            let hole_ranks = window & !(ranks | bit);
            window & bit != 0 && hole_ranks.count_ones() <= 2 && height(ranks | hole_ranks) == 0
        };
        Self {
            overcard: ranks < bit,
            pairs,
            flush_draw: of_suit == 1 && earlier.len() == Street::Flop.board_len(),
            flush: of_suit >= 2,
            straight: !pairs && WINDOWS.iter().any(opens),
        }
    }

    /// Whether the card is no overcard, pairs nothing and completes nothing.
    pub fn is_blank(&self) -> bool {
        !(self.overcard || self.pairs || self.flush || self.straight)
    }

    /// The words that it displays, with the keys by which they can be translated.
    pub fn phrase(&self) -> Phrase {
        let effects = [
            (self.overcard, "card.overcard", "is an overcard"),
            (self.pairs, "card.pairs", "pairs the board"),
            (self.flush && self.straight, "card.completes-both", "completes both flushes and straights"),
            (self.flush && !self.straight, "card.completes-flush", "completes a possible flush"),
            (self.straight && !self.flush, "card.completes-straight", "completes a possible straight"),
            (self.flush_draw, "card.flush-draw", "brings a flush draw"),
        ];
        let effects =
            effects.into_iter().filter(|&(holds, ..)| holds).map(|(_, key, words)| phrase!(key, words));
        Phrase::list(effects).unwrap_or_else(|| phrase!("card.blank", "completes no draw"))
    }
}

impl fmt::Display for BoardChange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.phrase().text)
    }
}

impl fmt::Display for BoardReading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suits = match (self.suited, self.street) {
            (suited, street) if usize::from(suited) == street.board_len() => "monotone",
            (1, _) => "rainbow",
            (2, Street::Flop) => "two-tone",
            (2, Street::Turn) => "open to a flush draw",
            (2, _) => "free of flushes",
            (3, _) => "three to a flush",
            _ => "four to a flush",
        };
        let straights = match self.connected {
            0..=2 => "no straight possible",
            3 => "a straight possible",
            4 => "four to a straight",
            _ => "a straight on it",
        };
        let paired = match (self.most_of_a_rank, self.paired_ranks) {
            (1, _) => "",
            (2, 1) => ", paired",
            (2, _) => ", double-paired",
            (3, 1) => ", three of a kind",
            (3, _) => ", a full house",
            _ => ", four of a kind",
        };
        write!(f, "{}-high{paired} and {suits}, with {straights}", self.high.name())
    }
}
