//! Renamings of the suits, which change nothing in a hand of poker.

use drill_core::{Card, CardSet, Suit};

use crate::{Board, Combo, Range};

/// One of the 24 permutations of the suits. Renaming every card by one changes no hand's strength or equity.
///
/// ```
/// use drill_eval::{Board, Range, SuitMap};
///
/// // With no clubs or spades on the board, those two suits can be swapped.
/// let board: Board = "Td9d6h".parse()?;
/// let maps = SuitMap::preserving(&board, &[Range::full()]);
/// let [unchanged, swapped] = maps[..] else { panic!("two suits are alike") };
/// assert_eq!(unchanged, SuitMap::IDENTITY);
/// assert_eq!(swapped.combo("AsKs".parse()?), "AcKc".parse()?);
/// assert_eq!(SuitMap::all().count(), 24);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SuitMap([Suit; 4]);

impl SuitMap {
    pub const IDENTITY: Self = Self(Suit::ALL);

    /// Every permutation, in a fixed order that starts with [`SuitMap::IDENTITY`].
    pub fn all() -> impl Iterator<Item = Self> {
        // Each code holds four suits, two bits apiece.
        let maps = (0..256).map(|code: usize| [6, 4, 2, 0].map(|shift| Suit::ALL[code >> shift & 3]));
        maps.filter(|map| Suit::ALL.iter().all(|suit| map.contains(suit))).map(Self)
    }

    /// The permutations that leave the board and each range as they are, in the order of [`SuitMap::all`].
    /// The board's cards may change places.
    pub fn preserving(board: &Board, ranges: &[Range]) -> Vec<Self> {
        let keeps = |map: Self, range: &Range| {
            range.iter().all(|(hand, weight)| range.weight(map.combo(hand)) == weight)
        };
        Self::all()
            .filter(|&map| board.cards().iter().all(|&card| board.set().contains(map.card(card))))
            .filter(|&map| ranges.iter().all(|range| keeps(map, range)))
            .collect()
    }

    #[inline]
    pub fn card(self, card: Card) -> Card {
        Card::new(card.rank, self.0[card.suit.index()])
    }

    pub fn combo(self, hand: Combo) -> Combo {
        let [one, other] = hand.cards().map(|card| self.card(card));
        Combo::new(one, other).expect("a permutation keeps cards distinct")
    }

    /// The board renamed, with its cards in the same order.
    pub fn board(self, board: &Board) -> Board {
        let cards: Vec<_> = board.cards().iter().map(|&card| self.card(card)).collect();
        Board::new(&cards).expect("a permutation keeps cards distinct")
    }

    pub fn range(self, range: &Range) -> Range {
        range.iter().map(|(hand, weight)| (self.combo(hand), weight)).collect()
    }

    /// A number that is equal only for equal renamed sets.
    #[inline]
    pub(crate) fn key_of(self, cards: CardSet) -> u64 {
        Suit::ALL
            .iter()
            .zip(self.0)
            .map(|(&from, to)| u64::from(cards.suit_ranks(from)) << (u16::BITS as usize * to.index()))
            .sum()
    }
}
