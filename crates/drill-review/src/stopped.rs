//! Why a review may not finish.

/// A review was stopped before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the review was stopped")]
pub struct Stopped;
