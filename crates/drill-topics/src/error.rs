//! Why a drill could not be made.

use drill_core::{DifficultyLevel, TrainingTopic, UnknownName};

use crate::topics::enabled_topics;

/// Why a drill could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The topic's cargo feature is off.
    #[error(
        "topic {0:?} is switched off: enable the `{feature}` feature of drill-gen (enabled: {enabled})",
        feature = .0.feature(),
        enabled = enabled_features()
    )]
    TopicDisabled(TrainingTopic),
    /// The topic has no such branch key.
    #[error(transparent)]
    UnknownBranch(UnknownName),
    /// The dealing leaves this key out at this difficulty.
    #[error("{key} is not dealt at {difficulty}: {reason}")]
    #[non_exhaustive]
    BranchLeftOut {
        /// The key.
        key: &'static str,
        /// The difficulty that was asked for.
        difficulty: DifficultyLevel,
        /// Why.
        reason: &'static str,
    },
    /// A branch was asked of raw dealing.
    #[error("a raw deal takes whatever the first shuffle brings, so choosing a branch needs sound dealing")]
    BranchOfRawDeal,
    /// The bounded search found no deal.
    #[error("no deal was found for {key}; try another seed")]
    #[non_exhaustive]
    SearchExhausted {
        /// The key.
        key: &'static str,
    },
    /// Any-hand dealing was asked of a build without it.
    #[error("any-hand dealing is switched off: enable the `any-hand` feature of drill-gen")]
    AnyHandDisabled,
    /// The solver failed, for this reason.
    #[error("the drill could not be solved: {0}")]
    Unsolved(String),
}

fn enabled_features() -> String {
    let features: Vec<_> = enabled_topics().into_iter().map(TrainingTopic::feature).collect();
    if features.is_empty() { "none".to_owned() } else { features.join(", ") }
}
