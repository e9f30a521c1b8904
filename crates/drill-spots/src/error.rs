//! Why there may be no spot.

use crate::LibraryError;

/// Why there is no spot.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("no spot fits: {0}")]
    Unsatisfiable(&'static str),
    #[error(
        "no spot fits: that stack leaves too little behind after the flop; such a pot needs {0} BB or more"
    )]
    TooShort(u32),
    #[error(
        "no spot worth teaching was found: the solver seldom gets there, or plays nearly every hand the same way; \
         try another seed, or fewer filters"
    )]
    Exhausted,
    #[error(transparent)]
    Library(#[from] LibraryError),
    #[error(transparent)]
    Solver(#[from] drill_solver::Error),
    #[error(transparent)]
    Ranges(#[from] drill_analysis::Unsupported),
}
