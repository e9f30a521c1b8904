//! PHH, the open TOML format for hand histories.

mod actions;
mod amount;
mod read;
mod sections;
mod write;

pub use amount::Amount;
pub use read::read_histories;

use crate::{Chips, Hand};

/// A recorded hand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// Its heading in a `.phhs` file. The one hand of a `.phh` file has none.
    pub number: Option<String>,
    /// A name for each seat, or none at all.
    pub players: Vec<String>,
    /// The hand, as far as it went.
    pub hand: Hand,
    /// How long each of the hand's moves took, in milliseconds, or nothing. The key is `_think_ms`.
    pub think_ms: Vec<u32>,
    /// A chip is this many decimal places of the file's unit: 2 for a hand in dollars and cents.
    decimals: u32,
    /// The seats whose stacks the file gives as `inf`.
    unknown_stacks: Vec<usize>,
}

impl History {
    /// A hand in whole chips, with no heading, names or times.
    pub fn new(hand: Hand) -> Self {
        Self {
            number: None,
            players: Vec::new(),
            hand,
            think_ms: Vec::new(),
            decimals: 0,
            unknown_stacks: Vec::new(),
        }
    }

    /// Chips in the file's own unit.
    pub fn amount(&self, chips: Chips) -> Amount {
        Amount { chips, decimals: self.decimals, is_negative: false }
    }

    /// Whether the file gives this seat's stack. An unknown one is played as if it covered everyone.
    pub fn knows_stack(&self, seat: usize) -> bool {
        !self.unknown_stacks.contains(&seat)
    }

    /// What a seat has won, or as a negative amount lost. Chips that are still in the pot count as lost.
    ///
    /// # Panics
    /// When there is no such seat.
    pub fn net(&self, seat: usize) -> Amount {
        let table = self.hand.table();
        let before = table.setup().stacks[seat];
        let after = table.seats()[seat].stack;
        Amount { is_negative: after < before, ..self.amount(after.abs_diff(before)) }
    }

    /// A seat's name, or `p1` and so on.
    pub fn player(&self, seat: usize) -> String {
        self.players
            .get(seat)
            .filter(|name| !name.trim().is_empty())
            .map_or_else(|| format!("p{}", seat + 1), Clone::clone)
    }
}

/// Why one hand of a file cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("hand {number}: {}{cause}", action.as_ref().map_or(String::new(), |(place, text)| format!("action {place}, {text:?}: ")))]
#[non_exhaustive]
pub struct PhhError {
    /// The hand's heading, or 1.
    pub number: String,
    /// The action at fault, with its place from 1.
    pub action: Option<(usize, String)>,
    /// What is wrong.
    pub cause: String,
}
