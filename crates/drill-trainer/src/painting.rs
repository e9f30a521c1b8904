//! A range that was painted from memory.

use drill_preflop::{Difference, RangeSheet};
use serde::{Deserialize, Serialize};

use crate::Time;

/// A painting, and how it fared.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PaintedRange {
    /// When it was checked.
    pub time: Time,
    /// The range's title.
    pub title: String,
    /// The label of each action.
    pub actions: Vec<String>,
    /// For each cell, the place of an action.
    pub painted: Vec<usize>,
    /// What it got wrong.
    pub difference: Difference,
}

impl PaintedRange {
    pub(crate) fn new(sheet: &RangeSheet, painted: &[usize], difference: Difference, time: Time) -> Self {
        let actions = sheet.actions.iter().map(|action| action.label.clone()).collect();
        Self { time, title: sheet.title.clone(), actions, painted: painted.to_vec(), difference }
    }
}
