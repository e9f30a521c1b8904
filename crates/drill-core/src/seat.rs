//! Positions at the table.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A seat relative to the button. Positions sort in the order in which they act before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Position {
    /// Under the gun, first to act.
    UTG,
    /// Second to act at a full table.
    UTG1,
    /// Third to act at a full table.
    UTG2,
    /// The lojack, three seats before the button.
    LJ,
    /// The hijack, two seats before the button.
    HJ,
    /// The cutoff, one seat before the button.
    CO,
    /// The button, last to act after the flop.
    BTN,
    /// The small blind.
    SB,
    /// The big blind.
    BB,
}

impl Position {
    /// A six-handed table in preflop order.
    pub const SIX_MAX: [Self; 6] = [Self::UTG, Self::HJ, Self::CO, Self::BTN, Self::SB, Self::BB];
    /// A nine-handed table in preflop order.
    pub const NINE_MAX: [Self; 9] =
        [Self::UTG, Self::UTG1, Self::UTG2, Self::LJ, Self::HJ, Self::CO, Self::BTN, Self::SB, Self::BB];

    /// Whether this is the cutoff or the button.
    pub const fn is_late(self) -> bool {
        matches!(self, Self::CO | Self::BTN)
    }

    /// Whether this is the small or the big blind.
    pub const fn is_blind(self) -> bool {
        matches!(self, Self::SB | Self::BB)
    }

    /// The short name, such as `CO`.
    pub const fn abbreviation(self) -> &'static str {
        ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"][self as usize]
    }

    /// The player in this seat, for the middle of a sentence: `the cutoff`, `UTG`.
    pub const fn player(self) -> &'static str {
        [
            "UTG",
            "UTG+1",
            "UTG+2",
            "the lojack",
            "the hijack",
            "the cutoff",
            "the button",
            "the small blind",
            "the big blind",
        ][self as usize]
    }

    /// Sitting here, for the middle of a sentence: `in the cutoff`, `under the gun`.
    pub const fn place(self) -> &'static str {
        [
            "under the gun",
            "at UTG+1",
            "at UTG+2",
            "in the lojack",
            "in the hijack",
            "in the cutoff",
            "on the button",
            "in the small blind",
            "in the big blind",
        ][self as usize]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names =
            ["UTG", "UTG+1", "UTG+2", "Lojack", "Hijack", "Cutoff", "Button", "Small Blind", "Big Blind"];
        f.pad(names[*self as usize])
    }
}
