//! What to practise next, and how a player is doing. The browser and the terminal share it.
//!
//! It reads no clock. Each call that needs the time takes it, in seconds since 1970.
//!
//! ```
//! use drill_trainer::{Practice, ProfileName, Trainer};
//!
//! let folder = tempfile::tempdir()?;
//! let trainer = Trainer::open(folder.path())?;
//! let profile = ProfileName::default();
//! let mut practice = Practice::default();
//! practice.subjects = vec!["river-value-bet".parse()?];
//!
//! let prompt = trainer.next(&profile, &practice, 0)?;
//! let answer = trainer.answer(&prompt.id, 0, 5)?;
//! println!("{}", answer.solution.options[answer.choice].explanation);
//! assert_eq!(trainer.progress(&profile, 5)?.total.answers, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod dealing;
mod error;
mod hands;
mod kind;
mod kinds;
mod practice;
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
pub use trainer::{Prompt, StudyDrill, Trainer};

/// A moment of the system's clock as a [`Time`].
pub fn unix_time(moment: std::time::SystemTime) -> Time {
    moment.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_secs() as Time)
}
