//! A count of answers.

use std::ops::Add;

use drill_core::Grade;
use serde::Serialize;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Score {
    pub answers: u32,
    pub mistakes: u32,
    /// Big blinds given up, where an answer has an EV in big blinds.
    pub ev_lost: f64,
}

impl Score {
    pub(crate) fn of(grade: Grade, ev_lost: f32) -> Self {
        Self { answers: 1, mistakes: u32::from(grade == Grade::Mistake), ev_lost: ev_lost.into() }
    }

    /// The share that were best or acceptable, where there are any.
    pub fn accuracy(&self) -> Option<f32> {
        (self.answers > 0).then(|| 1.0 - self.mistakes as f32 / self.answers as f32)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            answers: self.answers + other.answers,
            mistakes: self.mistakes + other.mistakes,
            ev_lost: self.ev_lost + other.ev_lost,
        }
    }
}
