//! The two players.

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
    Ip,
}

impl Player {
    /// In the order in which they act.
    pub const ALL: [Self; 2] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();

    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Oop => Self::Ip,
            Self::Ip => Self::Oop,
        }
    }
}

named_choices!(Player, "player");
