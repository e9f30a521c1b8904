//! A line of a site's history, and what is wrong at one.

/// A [`SiteError`](crate::SiteError) that does not yet know its hand.
pub(super) struct Fault {
    pub(super) line: usize,
    pub(super) cause: String,
}

impl Fault {
    pub(super) fn at(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// A line that is not blank, without the space round it.
pub(super) struct Line {
    pub(super) number: usize,
    pub(super) text: String,
}
