//! What the catalogue says of a branch key.

use drill_core::DifficultyLevel;
use serde::Serialize;

/// One row of a topic's decision table, or one skill of its any-hand dealing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BranchInfo {
    /// The scenario's `branch_key`.
    pub key: &'static str,
    /// Where it is dealt. Empty for a key that is never dealt.
    pub difficulties: Vec<DifficultyLevel>,
    /// Why it is not dealt at the other difficulties.
    pub left_out: Option<&'static str>,
    /// The key in a player's words, such as `Weak top pair that calls`.
    pub title: String,
}
