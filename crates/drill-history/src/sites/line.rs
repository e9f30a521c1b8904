//! A line of a site's history, and what is wrong at one.

use super::record::{CUT_OFF, seat_line};
use crate::Refusal;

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

    pub(super) fn refusal(self, file: &str) -> Refusal {
        Refusal { is_hand: self.number.is_some(), ..Refusal::of_file(file, self) }
    }
}

/// A line that is not blank, without the space round it.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}

impl Line {
    /// A hand has at least one line.
    pub(super) fn at_the_end(lines: &[Self], cause: &str) -> SiteError {
        SiteError::at(lines[lines.len() - 1].number, cause)
    }

    /// The lines above the first seat, of which there is at least one, and the rest.
    pub(super) fn at_the_seats(lines: &[Self]) -> Result<(&[Self], &[Self]), SiteError> {
        let start = lines.iter().skip(1).position(|line| seat_line(&line.text).is_some());
        Ok(lines.split_at(1 + start.ok_or_else(|| Self::at_the_end(lines, CUT_OFF))?))
    }
}
