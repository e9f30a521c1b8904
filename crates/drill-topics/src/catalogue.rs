//! What can be dealt.

use drill_core::{DifficultyLevel, TrainingTopic};
use serde::Serialize;

use crate::Error;
use crate::topics::driver;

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

/// The topics whose features are on, from T1.
pub fn enabled_topics() -> Vec<TrainingTopic> {
    TrainingTopic::ALL.iter().copied().filter(|&topic| driver(topic).is_ok()).collect()
}

/// A topic's branch keys.
///
/// # Errors
/// When the topic is switched off.
pub fn catalogue(topic: TrainingTopic) -> Result<Vec<BranchInfo>, Error> {
    Ok(driver(topic)?.catalogue())
}
