//! Why the trainer could not do something.

use std::path::PathBuf;

use crate::ProfileName;

const MEGABYTE: u64 = 1_000_000;

/// Why the trainer could not do something.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request is wrong, for this reason.
    #[error("{0}")]
    Invalid(String),
    /// No drill with that ID is waiting or answered.
    #[error("that drill is no longer open; ask for the next one")]
    UnknownDrill,
    /// No stored hand has that ID.
    #[error("that hand is not stored; it may have been deleted")]
    UnknownHand,
    /// The caller's [`Stop`](crate::Stop) was set before a solve was done.
    #[error("the solve was stopped")]
    Stopped,
    /// The table has moved on since the state that the request was made from.
    #[error("the table has moved on; fetch it again")]
    Stale,
    /// Too many solves were under way, so a newer request has taken this one's place.
    #[error("a newer request has taken the solver; ask again to take it back")]
    Busy,
    /// The database cannot be used, and has been left as it was.
    #[error("cannot use {}: {cause}. It has not been changed", path.display())]
    #[non_exhaustive]
    Unusable {
        /// The file.
        path: PathBuf,
        /// Why.
        cause: String,
    },
    /// Reading or writing progress failed.
    #[error("progress could not be read or saved: {0}")]
    Storage(String),
    /// The export's writer failed.
    #[error("the export could not be written")]
    Export(#[source] std::io::Error),
    /// No profile has that name.
    #[error("there is no profile named {name}; {}", listed(known))]
    #[non_exhaustive]
    UnknownProfile {
        /// The name that was given.
        name: ProfileName,
        /// The profiles that there are.
        known: Vec<String>,
    },
    /// Another profile has that name.
    #[error("there is already a profile named {0}")]
    NameTaken(ProfileName),
    /// The database was closed while something else kept its log from being emptied. Nothing is lost.
    #[error("the database is still in use, so a copy needs progress.sqlite3-wal too for the latest answers")]
    StillInUse,
}

fn listed(profiles: &[String]) -> String {
    match profiles {
        [] => "there are none yet".to_owned(),
        names => format!("choose from: {}", names.join(", ")),
    }
}

impl From<drill_review::Stopped> for Error {
    fn from(_: drill_review::Stopped) -> Self {
        Self::Stopped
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

    pub(crate) fn storage(cause: impl ToString) -> Self {
        Self::Storage(cause.to_string())
    }
}
