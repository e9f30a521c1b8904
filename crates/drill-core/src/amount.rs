//! An amount in both of its units.

use serde::{Deserialize, Serialize};

/// An amount, in chips and in big blinds.
///
/// ```
/// assert_eq!(drill_core::Amount::new(15, 2).big_blinds, 7.5);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Amount {
    pub chips: u32,
    pub big_blinds: f64,
}

impl Amount {
    /// These chips, at a table whose big blind is `big_blind` chips.
    pub fn new(chips: u32, big_blind: u32) -> Self {
        Self { chips, big_blinds: f64::from(chips) / f64::from(big_blind) }
    }
}
