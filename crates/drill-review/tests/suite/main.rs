//! Reviews, through the public API.

mod against_bots;
mod charts;
mod other_games;
mod results;
mod second_opinions;
mod self_play;
mod statistics;
mod verdicts;

fn reviewer() -> drill_review::Reviewer {
    drill_review::Reviewer::new(drill_eval::Charts::builtin().clone())
}
