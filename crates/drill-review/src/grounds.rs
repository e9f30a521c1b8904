//! The bases of a verdict. Each gives nothing where it does not fit the decision.

pub(crate) mod chart;
pub(crate) mod closing_call;
pub(crate) mod estimate;
pub(crate) mod preflop;
pub(crate) mod solver;
