//! The sizes of the tournaments that can be valued and solved.

pub(crate) const LEAST_AMOUNT: f64 = 0.000_001;
pub(crate) const MOST_AMOUNT: f64 = 1e15;
pub(crate) const MOST_PLAYERS: usize = 1000;
pub(crate) const MOST_AT_A_TABLE: usize = 10;
pub(crate) const MOST_PUSH_FOLD_SEATS: usize = 9;
pub(crate) const MOST_CALLERS: usize = 2;
