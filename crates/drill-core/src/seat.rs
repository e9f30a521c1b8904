//! Positions at the table.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{UnknownName, find_by_name, same_name};

/// A seat relative to the button. Positions sort in the order in which they act before the flop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

    /// The positions at a table of 2 to 10, in preflop order. Heads-up, the button is also the small blind.
    /// At ten seats, two are UTG+2.
    pub const fn at_table(players: usize) -> Option<&'static [Self]> {
        use Position::{BB, BTN, CO, HJ, LJ, SB, UTG, UTG1, UTG2};
        Some(match players {
            2 => &[BTN, BB],
            3 => &[BTN, SB, BB],
            4 => &[CO, BTN, SB, BB],
            5 => &[HJ, CO, BTN, SB, BB],
            6 => &Self::SIX_MAX,
            7 => &[UTG, LJ, HJ, CO, BTN, SB, BB],
            8 => &[UTG, UTG1, LJ, HJ, CO, BTN, SB, BB],
            9 => &Self::NINE_MAX,
            10 => &[UTG, UTG1, UTG2, UTG2, LJ, HJ, CO, BTN, SB, BB],
            _ => return None,
        })
    }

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

impl FromStr for Position {
    type Err = UnknownName;

    /// Reads `co`, `cutoff`, `UTG+1` or `big-blind`, in any case.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        let in_full = Self::NINE_MAX.into_iter().find(|position| same_name(text, &position.to_string()));
        in_full.map_or_else(|| find_by_name("seat", text, &Self::NINE_MAX, Self::abbreviation), Ok)
    }
}
