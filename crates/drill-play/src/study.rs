//! Any spot of two or three players after the flop, solved a street at a time.

mod drill;
mod ranges;
mod read;
mod report;
mod solves;
mod spot;
mod start;
mod steps;
mod view;
mod walk;

pub use ranges::{HandGroup, NextCard};
pub use report::{
    Report, ReportAction, ReportRequest, ReportRow, ReportRule, ReportScope, ReportView, RuleDrill,
};
pub use solves::{SolveProgress, StudySolver, StudySolves};
pub use start::{StudyRange, StudyStart};
pub use view::{LockEffect, StudyAction, StudyCombo, StudyDecision, StudyPlayer, StudyView};
pub use walk::{PathStep, Study};
