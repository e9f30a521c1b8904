//! What the cards of a drill say.

use serde::{Deserialize, Serialize};

/// What the cards say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Evidence {
    /// Hero's hand in words: `AQs` before the flop, `a set of nines` after it.
    pub holding: String,
    /// After the flop, what the hole cards make.
    pub made: Option<Made>,
    /// The board in words.
    pub board: Option<String>,
    /// The cards that complete hero's straight or flush.
    pub outs: u8,
    /// The equity at which a call breaks even.
    pub price: Option<f32>,
    /// After the flop, the share of villain's range that beats hero now. In a sound deal that is the range of
    /// the preflop chart, and in an any-hand deal the range that took the line.
    pub range_ahead: Option<f32>,
}

/// The made hand, counting only what a hole card makes. The order is the usual order of strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Made {
    /// The five board cards are the best hand.
    PlaysTheBoard,
    /// Nothing but high cards or kickers.
    HighCard,
    /// A pocket pair below every board card.
    Underpair,
    /// A pair with the lowest of three or more board ranks.
    BottomPair,
    /// A pair with the third or fourth board rank, but not the lowest.
    LowPair,
    /// A pocket pair between the board's ranks.
    MiddlePocketPair,
    /// A pair with the second board rank.
    SecondPair,
    /// A pair with the highest board rank.
    TopPair,
    /// A pocket pair above every board card.
    Overpair,
    /// Each hole card makes a pair, and both pairs play.
    TwoPair,
    /// One hole card with a pair on the board.
    Trips,
    /// A pocket pair with one board card.
    Set,
    Straight,
    Flush,
    FullHouse,
    Quads,
    StraightFlush,
}
