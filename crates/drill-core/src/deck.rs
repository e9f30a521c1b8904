//! The shuffled deck.

use crate::card::{CARDS, RANKS, SUITS};
use crate::{Card, Dice};

/// Clubs, diamonds, hearts and spades, each from the two to the ace.
const NEW_DECK: [Card; CARDS] = {
    let mut cards = Card::ALL;
    let mut place = 0;
    while place < CARDS {
        let rank = place % RANKS;
        let suit = place / RANKS;
        cards[place] = Card::ALL[rank * SUITS + suit];
        place += 1;
    }
    cards
};

/// Fifty-two cards, dealt from the top.
#[derive(Clone, Debug)]
pub struct Deck {
    cards: [Card; CARDS],
    dealt: usize,
}

impl Deck {
    /// A new deck after one Fisher-Yates shuffle, from the last card down.
    pub fn shuffled(dice: &mut Dice) -> Self {
        let mut cards = NEW_DECK;
        for last in (1..CARDS).rev() {
            cards.swap(last, dice.between_u64(0, last as u64) as usize);
        }
        Self { cards, dealt: 0 }
    }

    /// The next card.
    ///
    /// # Panics
    /// When all 52 have been dealt.
    #[inline]
    pub fn deal(&mut self) -> Card {
        let card = *self.cards.get(self.dealt).expect("the deck has only 52 cards");
        self.dealt += 1;
        card
    }
}
