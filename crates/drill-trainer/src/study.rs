//! Any heads-up spot after the flop, solved a street at a time.

mod drill;
mod links;
mod ranges;
mod solves;
mod spot;
mod start;
mod steps;
mod view;
mod walk;

pub use drill::StudyDrill;
pub use ranges::{HandGroup, NextCard};
pub use solves::SolveProgress;
pub(crate) use solves::{Solver, Solves};
pub use spot::StudySpot;
pub use start::{StudyRange, StudyStart};
pub use view::{LockEffect, PathStep, StudyAction, StudyCombo, StudyDecision, StudyPlayer, StudyView};
pub(crate) use walk::Walk;
