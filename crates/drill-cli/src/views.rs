//! Results as text for people.

pub(crate) mod exercise;
pub(crate) mod grid;
