//! What reading a file hands to its caller.

use std::ops::ControlFlow;

use crate::History;

/// A hand or a whole file that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
#[non_exhaustive]
pub struct Refusal {
    /// The file, after the zip that holds it if there is one.
    pub file: String,
    /// What is wrong, with the hand and line where there is one.
    pub cause: String,
    /// Whether it is of one hand.
    pub is_hand: bool,
}

impl Refusal {
    pub(crate) fn of_file(file: &str, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string(), is_hand: false }
    }
}

/// Takes each hand or refusal in turn, and may stop the reading.
pub type Each<'a> = dyn FnMut(Result<History, Refusal>) -> ControlFlow<()> + 'a;
