//! The three coarse textures on which the topics' decision tables turn.

use drill_core::{Card, CardSet, Suit};

/// Whether two board cards share a suit.
#[inline]
pub fn has_flush_draw(board: &[Card]) -> bool {
    let cards = CardSet::of(board);
    Suit::ALL.into_iter().map(|suit| cards.suit_ranks(suit)).any(|ranks| ranks & ranks.wrapping_sub(1) != 0)
}

/// Whether two board ranks are one or two apart. Aces count as high only.
#[inline]
pub fn has_straight_draw(board: &[Card]) -> bool {
    let ranks = CardSet::of(board).ranks();
    ranks & (ranks >> 1 | ranks >> 2) != 0
}

/// Whether neither, one or both of [`has_flush_draw`] and [`has_straight_draw`] hold for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Texture {
    Dry,
    SemiWet,
    Wet,
}

impl Texture {
    #[inline]
    pub fn of(board: &[Card]) -> Self {
        match (has_flush_draw(board), has_straight_draw(board)) {
            (false, false) => Self::Dry,
            (true, true) => Self::Wet,
            _ => Self::SemiWet,
        }
    }
}
