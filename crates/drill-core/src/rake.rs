//! What the house takes from a pot.

use serde::{Deserialize, Serialize};

use crate::Chips;

/// A share of the final pot, less any uncalled bet. It is taken when a player folds too, and is not rounded.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rake {
    /// From 0 to 20.
    pub percent: f32,
    /// The most that is taken from one pot, in chips.
    #[serde(default)]
    pub cap: Option<f32>,
}

impl Rake {
    pub fn new(percent: f32, cap: Option<f32>) -> Self {
        Self { percent, cap }
    }

    /// The chips that are taken from this pot.
    pub fn of(self, pot: Chips) -> f32 {
        (pot as f32 * self.percent / 100.0).min(self.cap.unwrap_or(f32::INFINITY))
    }
}
