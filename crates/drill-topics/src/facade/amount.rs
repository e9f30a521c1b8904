//! An amount in both of its units.

use drill_core::GameType;
use serde::{Deserialize, Serialize};

/// An amount, in chips and in big blinds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amount {
    /// In chips.
    pub chips: u32,
    /// In big blinds.
    pub big_blinds: f64,
}

impl Amount {
    pub(crate) fn new(chips: u32, game: GameType) -> Self {
        Self { chips, big_blinds: f64::from(chips) / f64::from(game.big_blind()) }
    }
}
