//! Studies of any spot.

use drill_solver::Cache;

use super::Trainer;
use super::charts::MOST_CACHE_BYTES;
use crate::study::{Solver, Walk};
use crate::{Error, ProfileName, Prompt, SolveProgress, Stop, StudyDrill, StudySpot, StudyStart, StudyView};

impl Trainer {
    fn walk(&self, spot: &StudySpot, ticket: &str, stop: Stop) -> Result<Walk, Error> {
        let cache = spot.hand.is_some().then(|| Cache::new(&self.cache, MOST_CACHE_BYTES));
        Walk::new(spot, self.chart_book()?.charts(), &Solver { solves: &self.studies, ticket, stop, cache })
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

    /// A hand at the decision that a spot's line leads to. An answer to it goes to the default profile.
    ///
    /// # Errors
    /// As [`Trainer::study_drill_for`].
    pub fn study_drill(&self, spot: &StudySpot, seed: u64, stop: Stop) -> Result<StudyDrill, Error> {
        self.study_drill_for(&ProfileName::default(), spot, seed, stop)
    }

    /// A hand at the decision that a spot's line leads to. [`Trainer::answer`] stores an answer to it for the profile.
    ///
    /// # Errors
    /// As [`Trainer::study`], and when that is no decision, is locked, or follows an action that the solver seldom takes.
    pub fn study_drill_for(
        &self,
        profile: &ProfileName,
        spot: &StudySpot,
        seed: u64,
        stop: Stop,
    ) -> Result<StudyDrill, Error> {
        let exercise = self.walk(spot, "", stop)?.drill(spot, seed)?;
        let solution = exercise.solution.clone();
        let Prompt { id, question } = self.keep_open(profile, exercise);
        Ok(StudyDrill { id, seed, hand: question.hand, options: question.options, solution })
    }
}
