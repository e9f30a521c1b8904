//! What the catalogue says of a branch key.

use drill_core::DifficultyLevel;
use serde::Serialize;

/// One row of a topic's decision table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BranchInfo {
    /// The scenario's `branch_key`.
    pub key: &'static str,
    /// Where sound dealing deals it. Empty for a key that it never deals.
    pub difficulties: Vec<DifficultyLevel>,
    /// Why it is not dealt at the other difficulties.
    pub left_out: Option<&'static str>,
}
