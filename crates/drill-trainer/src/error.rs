//! Why the trainer could not do something.

use drill_core::DealError;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Invalid(String),
    /// No drill with that ID is waiting or answered.
    #[error("that drill is no longer open; ask for the next one")]
    UnknownDrill,
    #[error(transparent)]
    Play(#[from] drill_play::Error),
    #[error(transparent)]
    Store(#[from] drill_store::Error),
}

impl From<drill_review::Stopped> for Error {
    fn from(stopped: drill_review::Stopped) -> Self {
        Self::Play(stopped.into())
    }
}

impl From<DealError> for Error {
    fn from(error: DealError) -> Self {
        match error {
            DealError::Failed(cause) => cause.downcast().map_or_else(Self::invalid, |own| *own),
            other => Self::invalid(other),
        }
    }
}

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    /// For a source to return. It converts back as it was.
    pub(crate) fn in_a_deal(cause: impl Into<Self>) -> DealError {
        DealError::failed(cause.into())
    }
}
