//! A valid board.

use std::fmt;
use std::str::FromStr;

use drill_core::{Card, CardError, CardSet, Cards, Street, parse_cards};

use crate::ranking::Tally;
use crate::{Combo, Strength};

const FULL_BOARD: usize = Street::River.board_len();

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error(transparent)]
    Card(#[from] CardError),
    #[error("a board has 3, 4 or 5 cards (or none before the flop), not {0}")]
    Length(usize),
}

/// No cards, or three to five distinct ones in the order dealt. In JSON it is text, such as `Td9d6h`.
///
/// ```
/// use drill_core::Street;
/// use drill_eval::Board;
///
/// let flop: Board = "Td9d6h".parse()?;
/// let turn = flop.with("2c".parse()?).expect("the card is not on the flop");
/// assert_eq!(turn.street(), Street::Turn);
/// assert_eq!(turn.on(Street::Flop), flop);
/// assert!(turn.strength("8s7s".parse()?) > turn.strength("TsTc".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    cards: [Card; FULL_BOARD],
    street: Street,
    set: CardSet,
    tally: Tally,
}

impl Default for Board {
    /// The board before the flop.
    fn default() -> Self {
        Self {
            cards: [Card::ALL[0]; FULL_BOARD],
            street: Street::Preflop,
            set: CardSet::EMPTY,
            tally: Tally::empty(),
        }
    }
}

impl Board {
    /// Refuses a repeated card, and a number of cards that no street has.
    pub fn new(cards: &[Card]) -> Result<Self, BoardError> {
        let street = Street::of_board(cards.len()).ok_or(BoardError::Length(cards.len()))?;
        let mut board = Self { street, ..Self::default() };
        for (place, &card) in cards.iter().enumerate() {
            if !board.set.insert(card) {
                return Err(CardError::Repeated(card).into());
            }
            board.cards[place] = card;
            board.tally = board.tally + card;
        }
        Ok(board)
    }

    #[inline]
    pub fn cards(&self) -> &[Card] {
        &self.cards[..self.street.board_len()]
    }

    #[inline]
    pub fn set(&self) -> CardSet {
        self.set
    }

    #[inline]
    pub fn street(&self) -> Street {
        self.street
    }

    /// The cards that this board's street has brought.
    pub fn new_cards(&self) -> &[Card] {
        let cards = self.cards();
        if self.street() <= Street::Flop { cards } else { &cards[cards.len() - 1..] }
    }

    /// The board as it stood on an earlier street. A later street changes nothing.
    #[must_use]
    pub fn on(&self, street: Street) -> Self {
        Self::new(&self.cards[..street.min(self.street).board_len()]).expect("part of a board is a board")
    }

    /// The board after a turn or river card, where one is to come and the card is not on it already.
    pub fn with(&self, card: Card) -> Option<Self> {
        let street = self.street.next().filter(|&next| next > Street::Flop && !self.set.contains(card))?;
        let mut cards = self.cards;
        cards[street.board_len() - 1] = card;
        Some(Self { cards, street, set: self.set.with(card), tally: self.tally + card })
    }

    /// The strength of a hand on this board, or `None` where they share a card.
    #[inline]
    pub fn strength(&self, hand: Combo) -> Option<Strength> {
        let hand = Tally::pair(hand);
        (!self.tally.overlaps(hand)).then(|| (self.tally + hand).strength())
    }

    #[inline]
    pub(crate) fn cards_to_come(&self) -> usize {
        FULL_BOARD - self.street.board_len()
    }

    #[inline]
    pub(crate) fn tally(&self) -> Tally {
        self.tally
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::new(&parse_cards(text)?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", Cards(self.cards()))
    }
}
