//! The players, by the order in which they act.

use drill_core::named_choices;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    /// Out of position: first to act on every street.
    Oop,
    /// In a game of three, second to act.
    Middle,
    /// In position: last to act.
    Ip,
}

impl Player {
    /// In the order in which they act, as is the next.
    pub const HEADS_UP: [Self; 2] = [Self::Oop, Self::Ip];
    pub const THREE_WAY: [Self; 3] = [Self::Oop, Self::Middle, Self::Ip];

    /// The opponent in a heads-up game. In any game, [`Decision::villain`](crate::Decision::villain) names one.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Oop | Self::Middle => Self::Ip,
            Self::Ip => Self::Oop,
        }
    }

    /// The opponents in a game of three, from the next to act.
    pub const fn others(self) -> [Self; 2] {
        match self {
            Self::Oop => [Self::Middle, Self::Ip],
            Self::Middle => [Self::Ip, Self::Oop],
            Self::Ip => [Self::Oop, Self::Middle],
        }
    }
}

named_choices!(Player, "player");
