//! Why the database could not do something.

use std::path::PathBuf;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    Invalid(String),
    #[error("that hand is not stored; it may have been deleted")]
    UnknownHand,
    #[error("cannot use {}: {cause}. It has not been changed", path.display())]
    Unusable { path: PathBuf, cause: String },
    #[error("progress could not be read or saved: {0}")]
    Storage(String),
    #[error("the export could not be written")]
    Export(#[source] std::io::Error),
    #[error("there is no profile named {name}; {}", listed(known))]
    UnknownProfile { name: String, known: Vec<String> },
    #[error("there is already a profile named {0}")]
    NameTaken(String),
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

impl Error {
    pub(crate) fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub(crate) fn storage(cause: impl ToString) -> Self {
        Self::Storage(cause.to_string())
    }
}
