//! A line of a site's history, and what is wrong at one.

/// Why a hand of a site's history cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}line {line}: {cause}", number.as_ref().map_or(String::new(), |number| format!("hand {number}, ")))]
#[non_exhaustive]
pub struct SiteError {
    /// The site's number for the hand, where it has been read.
    pub number: Option<String>,
    /// The line of the file, from 1.
    pub line: usize,
    pub cause: String,
}

impl SiteError {
    pub(super) fn at(line: usize, cause: impl ToString) -> Self {
        Self { number: None, line, cause: cause.to_string() }
    }
}

/// A line that is not blank, without the space round it.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}
