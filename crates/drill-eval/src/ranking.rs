//! Hand ranking. This is the only file that touches `pokers`, whose lookups do not check their index:
//! it must never see more than seven cards, or more than four of a rank.

#[cfg(any(target_arch = "wasm32", test))]
mod compact;

use std::ops::Add;
use std::sync::LazyLock;

use drill_core::Card;
#[cfg(not(target_arch = "wasm32"))]
use pokers as ranker;
use strum::VariantArray;

#[cfg(target_arch = "wasm32")]
use self::compact as ranker;
use crate::combo::{CARDS, SLOTS};
use crate::{Combo, HandCategory};

/// The strength of a best five cards. The greater wins, and equals split.
///
/// ```
/// use drill_core::parse_cards;
/// use drill_eval::{HandCategory, Strength};
///
/// let wheel = Strength::of(&parse_cards("Ah2d3c4s5h")?).expect("five distinct cards");
/// assert_eq!(wheel.category(), HandCategory::Straight);
/// assert!(Some(wheel) < Strength::of(&parse_cards("2d3c4s5h6h")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u16);

/// Long enough that a card's index as a byte needs no bounds check.
static SINGLES: [ranker::Hand; 256] = {
    let mut singles = [ranker::CARDS[0]; 256];
    let mut index = 0;
    while index < Card::ALL.len() {
        singles[index] = ranker::CARDS[index];
        index += 1;
    }
    singles
};

/// Each combo's two cards, already added. The load that this saves pays for checking them against the board.
static PAIRS: LazyLock<[ranker::Hand; SLOTS]> =
    LazyLock::new(|| CARDS.map(|[one, other]| SINGLES[one.index()] + SINGLES[other.index()]));

impl Strength {
    /// A number that is greater for a stronger hand. Only its order has a meaning.
    #[inline]
    pub fn score(self) -> u16 {
        self.0
    }

    /// Ranks five to seven distinct cards. Anything else is `None`.
    #[inline]
    pub fn of(cards: &[Card]) -> Option<Self> {
        if !(5..=7).contains(&cards.len()) {
            return None;
        }
        let mut tally = Tally::empty();
        let mut sum = 0_u64;
        for &card in cards {
            tally = tally + card;
            sum = sum.wrapping_add(Tally::single(card).0.get_mask());
        }
        // A repeated card carries into another bit of the sum.
        (sum == tally.0.get_mask()).then(|| tally.strength())
    }

    #[inline]
    pub fn category(self) -> HandCategory {
        // The ranker numbers the categories from 1, in the same order.
        HandCategory::VARIANTS[usize::from(self.0 >> ranker::HAND_CATEGORY_SHIFT) - 1]
    }

    #[inline]
    pub(crate) fn key(self) -> u16 {
        self.0
    }
}

/// Cards added up for ranking. A sum must hold [`Tally::empty`] exactly once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tally(ranker::Hand);

impl Tally {
    #[inline]
    pub(crate) fn empty() -> Self {
        Self(ranker::Hand::default())
    }

    #[inline]
    pub(crate) fn single(card: Card) -> Self {
        Self(SINGLES[usize::from(card.index() as u8)])
    }

    #[inline]
    pub(crate) fn pair(hand: Combo) -> Self {
        Self(PAIRS[hand.slot()])
    }

    #[inline]
    pub(crate) fn overlaps(self, other: Self) -> bool {
        self.0.get_mask() & other.0.get_mask() != 0
    }

    #[inline]
    pub(crate) fn strength(self) -> Strength {
        Strength(self.0.evaluate())
    }

    /// The strength were no flush possible, for which the cards' suits do not matter.
    #[inline]
    pub(crate) fn strength_by_ranks(self) -> Strength {
        Strength(self.0.evaluate_without_flush())
    }
}

impl Add for Tally {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Add<Card> for Tally {
    type Output = Self;

    #[inline]
    fn add(self, card: Card) -> Self {
        self + Self::single(card)
    }
}
