//! Positions at the table.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{UnknownName, find_by_name, same_name};

/// A seat relative to the button. Positions sort in the order in which they act before the flop.
///
/// ```
/// use drill_core::Position;
///
/// let seat: Position = "co".parse()?;
/// assert_eq!(seat.to_string(), "Cutoff");
/// assert_eq!(seat.player(), "the cutoff");
/// assert!(seat < Position::BTN);
/// # Ok::<(), drill_core::UnknownName>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[derive(strum::Display, VariantArray)]
pub enum Position {
    /// Under the gun, first to act.
    UTG,
    /// Second to act at a full table.
    #[strum(to_string = "UTG+1")]
    UTG1,
    /// Third to act at a full table.
    #[strum(to_string = "UTG+2")]
    UTG2,
    /// The lojack, three seats before the button.
    #[strum(to_string = "Lojack")]
    LJ,
    /// The hijack, two seats before the button.
    #[strum(to_string = "Hijack")]
    HJ,
    /// The cutoff, one seat before the button.
    #[strum(to_string = "Cutoff")]
    CO,
    /// The button, last to act after the flop.
    #[strum(to_string = "Button")]
    BTN,
    #[strum(to_string = "Small Blind")]
    SB,
    #[strum(to_string = "Big Blind")]
    BB,
}

impl Position {
    /// A six-handed table in preflop order.
    pub const SIX_MAX: [Self; 6] = [Self::UTG, Self::HJ, Self::CO, Self::BTN, Self::SB, Self::BB];
    /// A nine-handed table in preflop order.
    pub const NINE_MAX: [Self; 9] = *Self::VARIANTS.as_array().unwrap();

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

    pub const fn is_late(self) -> bool {
        matches!(self, Self::CO | Self::BTN)
    }

    pub const fn is_blind(self) -> bool {
        matches!(self, Self::SB | Self::BB)
    }

    /// A key that sorts seats as they act after the flop: the blinds first, and the rest in their order.
    pub fn postflop_order(self) -> impl Ord {
        (!self.is_blind(), self)
    }

    /// The short name, such as `CO`.
    pub const fn abbreviation(self) -> &'static str {
        match self {
            Self::UTG => "UTG",
            Self::UTG1 => "UTG+1",
            Self::UTG2 => "UTG+2",
            Self::LJ => "LJ",
            Self::HJ => "HJ",
            Self::CO => "CO",
            Self::BTN => "BTN",
            Self::SB => "SB",
            Self::BB => "BB",
        }
    }

    /// The player in this seat, for the middle of a sentence: `the cutoff`, `UTG`.
    pub const fn player(self) -> &'static str {
        match self {
            Self::UTG | Self::UTG1 | Self::UTG2 => self.abbreviation(),
            Self::LJ => "the lojack",
            Self::HJ => "the hijack",
            Self::CO => "the cutoff",
            Self::BTN => "the button",
            Self::SB => "the small blind",
            Self::BB => "the big blind",
        }
    }

    /// Sitting here, for the middle of a sentence: `in the cutoff`, `under the gun`.
    pub const fn place(self) -> &'static str {
        match self {
            Self::UTG => "under the gun",
            Self::UTG1 => "at UTG+1",
            Self::UTG2 => "at UTG+2",
            Self::LJ => "in the lojack",
            Self::HJ => "in the hijack",
            Self::CO => "in the cutoff",
            Self::BTN => "on the button",
            Self::SB => "in the small blind",
            Self::BB => "in the big blind",
        }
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
