//! The kind of game that a hand belongs to.

use std::fmt;

use drill_history::History;
use serde::{Deserialize, Serialize};

/// What a hand is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Cash,
    Tournament,
    /// A site's chips that are worth nothing.
    PlayMoney,
    /// The history does not say.
    Unstated,
}

impl GameKind {
    pub fn of(history: &History) -> Self {
        match history {
            History { is_tournament: true, .. } => Self::Tournament,
            History { currency: Some(_), .. } => Self::Cash,
            History { site: Some(_), .. } => Self::PlayMoney,
            _ => Self::Unstated,
        }
    }

    /// Whether prizes that a player gives apply to such a hand.
    pub fn takes_prizes(self) -> bool {
        matches!(self, Self::Tournament | Self::Unstated)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cash => "Cash games",
            Self::Tournament => "Tournaments",
            Self::PlayMoney => "Play money",
            Self::Unstated => "Hands for chips",
        })
    }
}
