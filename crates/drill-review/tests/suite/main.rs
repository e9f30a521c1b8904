//! Reviews, through the public API.

mod against_bots;
mod self_play;
mod verdicts;
