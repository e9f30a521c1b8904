//! Cash game or tournament.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[strum(serialize_all = "title_case")]
pub enum GameType {
    /// A topic deals it with blinds of 1 and 2 chips.
    CashGame,
    /// A topic deals it with blinds of 50 and 100 chips.
    Tournament,
}

impl GameType {
    /// The chips in a topic's big blind.
    pub const fn big_blind(self) -> u32 {
        match self {
            Self::CashGame => 2,
            Self::Tournament => 100,
        }
    }
}
