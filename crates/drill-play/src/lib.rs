//! What a player does beside drills: a table of bots, a duel against the solver, and the study of any spot.
//!
//! It also has the [`Exercise`], which is a drill as a screen shows it. Nothing here touches the database.

mod duel;
mod error;
mod exercise;
mod finished_hand;
mod name;
mod reviewed_decision;
mod session;
mod setting;
mod solving;
mod step;
mod study;

pub use duel::{Duel, DuelScore, DuelState};
pub use error::Error;
pub use exercise::{Chair, Exercise, OptionResult, Question, SeatAtTable, Solution};
pub use finished_hand::FinishedHand;
pub use name::{checked_name, name_key};
pub use reviewed_decision::ReviewedDecision;
pub use session::{
    Consultation, Controls, PresetSize, RaiseControls, SeatConfig, SeatState, Session, TableConfig,
    TableState, Thinking,
};
pub use setting::{ChartSeats, Setting};
pub use solving::{Permit, Permits, Stop, Urgency, lock, on_every_core};
pub use step::Step;
pub use study::{
    HandGroup, LockEffect, NextCard, PathStep, Report, ReportAction, ReportRequest, ReportRow, ReportRule,
    ReportScope, ReportView, RuleDrill, SolveProgress, Study, StudyAction, StudyCombo, StudyDecision,
    StudyPlayer, StudyRange, StudySolver, StudySolves, StudyStart, StudyView,
};
