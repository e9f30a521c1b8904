//! Why a table, a duel or a study could not go on.

const MEGABYTE: u64 = 1_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Invalid(String),
    /// The caller's [`Stop`](crate::Stop) was set before a solve was done.
    #[error("the solve was stopped")]
    Stopped,
    /// The table has moved on since the state that the request was made from.
    #[error("the table has moved on; fetch it again")]
    Stale,
    /// Too many solves were under way, so a newer request has taken this one's place.
    #[error("a newer request has taken the solver; ask again to take it back")]
    Busy,
}

impl From<drill_review::Stopped> for Error {
    fn from(_: drill_review::Stopped) -> Self {
        Self::Stopped
    }
}

impl From<drill_preflop::NoRange> for Error {
    fn from(cause: drill_preflop::NoRange) -> Self {
        Self::invalid(cause)
    }
}

impl From<drill_solver::Error> for Error {
    fn from(error: drill_solver::Error) -> Self {
        match error {
            drill_solver::Error::Cancelled => Self::Stopped,
            drill_solver::Error::Memory { needed, limit, .. } => Self::Invalid(format!(
                "this solve needs about {} MB, over the limit of {} MB; use fewer sizes, narrower ranges or a shorter stack",
                needed.div_ceil(MEGABYTE),
                limit / MEGABYTE
            )),
            other => Self::invalid(other),
        }
    }
}

impl From<drill_analysis::Unsupported> for Error {
    fn from(error: drill_analysis::Unsupported) -> Self {
        match error {
            drill_analysis::Unsupported::Solver(error) => error.into(),
            other => Self::invalid(other),
        }
    }
}

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }
}
