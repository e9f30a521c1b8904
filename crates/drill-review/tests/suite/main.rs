//! Reviews, through the public API.

mod self_play;
mod verdicts;
