//! Studies of any spot.

use drill_core::{Card, DifficultyLevel, DrillSource, StudySpot, seed_text};
use drill_play::{Exercise, Solution, SolveProgress, Stop, Study, StudySolver, StudyStart, StudyView};
use drill_solver::Cache;
use drill_store::ProfileName;
use serde::Serialize;

use super::charts::MOST_CACHE_BYTES;
use super::{Prompt, Trainer};
use crate::Error;
use crate::kinds::STUDY;

/// A hand at a study's decision, with its solution.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct StudyDrill {
    /// What to answer with, as for any drill.
    pub id: String,
    /// With the spot, it deals the hand again. In JSON it is a string.
    #[serde(with = "seed_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub seed: u64,
    /// The cards of the player to act.
    pub hand: [Card; 2],
    pub options: Vec<String>,
    pub solution: Solution,
}

impl Trainer {
    fn walk(&self, spot: &StudySpot, ticket: &str, stop: Stop) -> Result<Study, Error> {
        let cache = spot.hand.is_some().then(|| Cache::new(&self.cache, MOST_CACHE_BYTES));
        let solver = StudySolver { solves: &self.studies, ticket, stop, cache };
        Ok(Study::new(spot, &*self.chart_book()?.source(), &solver)?)
    }

    /// The ranges and chips with which a spot starts. It needs no board and no solve.
    pub fn study_start(&self, spot: &StudySpot) -> Result<StudyStart, Error> {
        Ok(StudyStart::new(spot, &*self.chart_book()?.source())?)
    }

    /// The place that a spot's line leads to. It solves each street that is not among the latest solves, while other
    /// calls go on. Meanwhile [`Trainer::study_progress`] answers for the `ticket`, which the caller makes up.
    pub fn study(&self, spot: &StudySpot, ticket: &str, stop: Stop) -> Result<StudyView, Error> {
        Ok(self.walk(spot, ticket, stop)?.view())
    }

    /// How far the solve for this ticket has come, where one is under way.
    pub fn study_progress(&self, ticket: &str) -> Option<SolveProgress> {
        self.studies.progress(ticket)
    }

    /// A hand at the decision that a spot's line leads to. [`Trainer::answer`] stores an answer to it for the profile.
    /// It refuses a locked decision, and one that follows an action that the solver seldom takes.
    pub fn study_drill(
        &self,
        profile: &ProfileName,
        spot: &StudySpot,
        seed: u64,
        stop: Stop,
    ) -> Result<StudyDrill, Error> {
        let exercise =
            Exercise::of(self.walk(spot, "", stop)?.deal(DifficultyLevel::Intermediate, seed)?, STUDY);
        let solution = exercise.solution.clone();
        let Prompt { id, question } = self.keep_open(profile, exercise);
        Ok(StudyDrill { id, seed, hand: question.hand, options: question.options, solution })
    }
}
