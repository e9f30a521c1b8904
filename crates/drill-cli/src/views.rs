//! Results as text for people.

pub(crate) mod exercise;
pub(crate) mod grid;
pub(crate) mod progress;
pub(crate) mod sheet;
