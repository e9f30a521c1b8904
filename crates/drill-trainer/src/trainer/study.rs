//! Studies of any spot.

use drill_core::Dice;

use super::Trainer;
use crate::study::{Solver, Walk};
use crate::{Error, SolveProgress, Stop, StudyDrill, StudySpot, StudyStart, StudyView};

impl Trainer {
    fn walk(&self, spot: &StudySpot, ticket: &str, stop: Stop) -> Result<Walk, Error> {
        Walk::new(spot, self.chart_book()?.charts(), &Solver { solves: &self.studies, ticket, stop })
    }

    /// The ranges and chips with which a spot starts. It needs no board and no solve.
    ///
    /// # Errors
    /// When the seats cannot play that pot, or a field is unreadable.
    pub fn study_start(&self, spot: &StudySpot) -> Result<StudyStart, Error> {
        StudyStart::new(spot, self.chart_book()?.charts())
    }

    /// The place that a spot's line leads to. It solves each street that is not among the latest solves, while other
    /// calls go on. Meanwhile [`Trainer::study_progress`] answers for the `ticket`, which the caller makes up.
    ///
    /// # Errors
    /// When the spot is not valid or is too large, the solver is busy, or `stop` is set.
    pub fn study(&self, spot: &StudySpot, ticket: &str, stop: Stop) -> Result<StudyView, Error> {
        Ok(self.walk(spot, ticket, stop)?.view())
    }

    /// How far the solve for this ticket has come, where one is under way.
    pub fn study_progress(&self, ticket: &str) -> Option<SolveProgress> {
        self.studies.progress(ticket)
    }

    /// A hand at the decision that a spot's line leads to.
    ///
    /// # Errors
    /// As [`Trainer::study`], and when that is no decision, is locked, or is one that the solver seldom reaches.
    pub fn study_drill(&self, spot: &StudySpot, seed: u64, stop: Stop) -> Result<StudyDrill, Error> {
        self.walk(spot, "", stop)?.drill(&mut Dice::new(seed))
    }
}
