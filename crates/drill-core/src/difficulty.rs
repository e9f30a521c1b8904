//! How hard a drill is.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{UnknownName, find_by_name};

/// How hard a drill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum DifficultyLevel {
    /// Clear cases at usual stack depths.
    Beginner,
    /// More varied sizes, and no hint.
    Intermediate,
    /// The widest sizes and the closest cases.
    Advanced,
}

impl DifficultyLevel {
    /// From the easiest.
    pub const ALL: [Self; 3] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();

    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}

impl FromStr for DifficultyLevel {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_name("difficulty", text, &Self::ALL, Self::name)
    }
}
