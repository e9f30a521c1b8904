//! Why a review may not finish.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the review was stopped")]
pub struct Stopped;
