//! How a heads-up hand reached the decision.

// The audit exports `Opening` and `Round`.
#![cfg_attr(not(feature = "audit"), allow(unreachable_pub))]

/// The betting before the street of the decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Betting {
    /// Before the flop.
    pub(crate) opening: Opening,
    /// The flop and then the turn, where they are over.
    pub(crate) rounds: &'static [Round],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Hero opened and the big blind called.
    Raised,
    /// Villain opened and hero called in the big blind.
    Defended,
    /// The cutoff opened, hero 3-bet, the big blind called and the cutoff folded.
    ThreeBet,
}

/// A finished street.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    CheckedThrough,
    /// The big blind checked and called a bet.
    BetCalled,
}
