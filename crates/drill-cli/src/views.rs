//! Results as text for people.

pub(crate) mod drill;
pub(crate) mod grid;
pub(crate) mod spot;
