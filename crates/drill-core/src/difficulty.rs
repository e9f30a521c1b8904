//! How hard a drill is.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::named_choices;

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
}

named_choices!(DifficultyLevel, "difficulty");
