//! How a whole range plays a solved decision.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::ActionKind;

/// A move in a solver's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "TreeAction"))]
pub struct Action {
    #[serde(rename = "action")]
    pub kind: ActionKind,
    /// What a call costs, or what a bet or raise comes to on this street.
    pub amount: u32,
}

impl fmt::Display for Action {
    /// Reads `check` or `bet 75`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&if self.amount == 0 {
            self.kind.to_string()
        } else {
            format!("{} {}", self.kind, self.amount)
        })
    }
}

/// A whole range's strategy at one decision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Strategy {
    /// Every action of the tree, which may be more than the three options.
    pub actions: Vec<Action>,
    /// How often the range takes each.
    pub overall: Vec<f32>,
    /// The 13×13 grid row by row, aces first and suited hands above the diagonal.
    pub grid: Vec<GridCell>,
    /// Hero's own cards, and then the other combos of the same class that get here. A stored spot may
    /// have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suit_mates: Vec<SuitMate>,
}

/// One combo of hero's class of hand in a [`Strategy`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SuitMate {
    /// Such as `AsKs`.
    pub hand: String,
    /// How often it takes each action.
    pub mix: Vec<f32>,
}

/// One class of starting hand in a [`Strategy`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct GridCell {
    /// Such as `AKs`.
    pub hand: String,
    /// The weighted number of its combos that get here.
    pub combos: f32,
    /// How often it takes each action, over all its suits. Empty where none of it gets here.
    pub mix: Vec<f32>,
}
