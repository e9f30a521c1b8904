//! What the browser and terminal trainers share: the next drill, the answer, progress, own hands, studies and tables.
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

mod duel;
mod error;
mod exercise;
mod hands;
mod mistake_drills;
mod name;
mod painting;
mod preparer;
mod progress;
mod rule_drills;
mod schedule;
mod session;
mod setting;
mod skill_title;
mod solving;
mod spot_filters;
mod spot_skill;
mod spots;
mod store;
mod study;
mod subject;
mod topic_drills;
mod trainer;
mod transfer;

pub use duel::{Duel, DuelConfig, DuelScore, DuelState};
pub use error::Error;
pub use exercise::{Answer, Chair, Exercise, OptionResult, Prompt, Question, SeatAtTable, Solution};
pub use hands::{
    HandEntry, HandFilter, HandId, HandList, HandOrder, HandScore, ImportedHands, Replay, ReviewedDecision,
    Step,
};
pub use name::ProfileName;
pub use painting::PaintedRange;
pub use progress::{Activity, Day, KeyProgress, Leak, Progress, Score, SubjectProgress};
pub use session::{
    Consultation, Controls, FinishedHand, PresetSize, RaiseControls, SeatConfig, SeatState, Session,
    TableConfig, TableState, Thinking,
};
pub use setting::{ChartSeats, Setting};
pub use solving::Stop;
pub use spot_filters::SpotFilters;
pub use store::EarlierCharts;
pub use study::{
    HandGroup, LockEffect, NextCard, PathStep, SolveProgress, StudyAction, StudyCombo, StudyDecision,
    StudyDrill, StudyPlayer, StudyRange, StudySpot, StudyStart, StudyView,
};
pub use subject::Subject;
pub use trainer::{Practice, Trainer};
pub use transfer::{Imported, RestoredCharts};

/// Seconds since the start of 1970, in UTC.
pub type Time = i64;

const DAY: Time = 86_400;

/// An ID that nothing else has, and that cannot be guessed.
fn new_id() -> String {
    format!("{:016x}{:016x}", drill_core::entropy_seed(), drill_core::entropy_seed())
}

/// A lock's data stays usable after a panic elsewhere, since each holder leaves it whole.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// A moment of the system's clock as a [`Time`].
pub fn unix_time(moment: std::time::SystemTime) -> Time {
    moment.duration_since(std::time::UNIX_EPOCH).map_or(0, |since| since.as_secs() as Time)
}
