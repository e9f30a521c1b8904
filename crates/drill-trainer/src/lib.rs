//! What to practise next, and how a player is doing. The browser and the terminal share it.
//!
//! It reads no clock. Each call that needs the time takes it, in seconds since 1970. Start from [`Trainer`].

mod dealing;
mod error;
mod hands;
mod kind;
mod kinds;
mod practice;
mod preflop_solves;
mod progress;
mod schedule;
mod subject;
mod trainer;

pub use drill_store::{Answer, ProfileName, Time};
pub use error::Error;
pub use hands::Replay;
pub use practice::Practice;
pub use progress::{KeyProgress, Leak, Progress, SubjectProgress};
pub use subject::Subject;
pub use trainer::{Prompt, StudyDrill, Trainer, Watch, WatchedFolder};

/// A moment of the system's clock as a [`Time`].
pub fn unix_time(moment: std::time::SystemTime) -> Time {
    moment.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_secs() as Time)
}
