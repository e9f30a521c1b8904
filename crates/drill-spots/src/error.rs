//! Why there may be no spot.

use crate::LibraryError;

/// Why there is no spot.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No spot can pass the filters, for this reason.
    #[error("no spot fits: {0}")]
    Unsatisfiable(&'static str),
    /// The stack leaves too little behind for such a pot, which needs this many big blinds.
    #[error(
        "no spot fits: that stack leaves too little behind after the flop; such a pot needs {0} BB or more"
    )]
    TooShort(u32),
    /// The bounded search found nothing.
    #[error(
        "no spot worth teaching was found: the solver seldom gets there, or plays nearly every hand the same way; \
         try another seed, or fewer filters"
    )]
    Exhausted,
    /// The flop library is damaged.
    #[error(transparent)]
    Library(#[from] LibraryError),
    /// A street could not be solved.
    #[error(transparent)]
    Solver(#[from] drill_solver::Error),
    /// The source has no ranges for the pot.
    #[error(transparent)]
    Ranges(#[from] drill_analysis::Unsupported),
}
