//! The kinds of poker hand.

use strum::{VariantArray, VariantNames};

/// The nine kinds of five-card hand, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
pub enum HandCategory {
    #[strum(serialize = "high card")]
    HighCard,
    #[strum(serialize = "one pair")]
    Pair,
    #[strum(serialize = "two pair")]
    TwoPair,
    #[strum(serialize = "three of a kind")]
    Trips,
    #[strum(serialize = "a straight")]
    Straight,
    #[strum(serialize = "a flush")]
    Flush,
    #[strum(serialize = "a full house")]
    FullHouse,
    #[strum(serialize = "four of a kind")]
    Quads,
    #[strum(serialize = "a straight flush")]
    StraightFlush,
}

impl HandCategory {
    /// For the middle of a sentence, such as `a full house`.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}
