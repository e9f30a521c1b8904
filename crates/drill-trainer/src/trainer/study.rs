//! Studies of any spot.

use drill_core::{Card, DifficultyLevel, Drill, DrillSource, StudySpot, seed_text};
use drill_play::{
    Exercise, Question, Report, ReportRequest, ReportView, Solution, SolveProgress, Stop, Study, StudySolver,
    StudyStart, StudyView,
};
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
    /// With the table and the line.
    pub question: Question,
    /// In a drill of a rule, the option that follows it.
    pub by_the_rule: Option<usize>,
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
        Ok(self.offer(profile, self.walk(spot, "", stop)?.deal(DifficultyLevel::Intermediate, seed)?))
    }

    fn offer(&self, profile: &ProfileName, drill: Drill) -> StudyDrill {
        let exercise = Exercise::of(drill, STUDY);
        let solution = exercise.solution.clone();
        let Prompt { id, question } = self.keep_open(profile, exercise);
        StudyDrill {
            id,
            seed: question.seed,
            hand: question.hand,
            options: question.options.clone(),
            solution,
            question,
            by_the_rule: None,
        }
    }

    fn open_report(&self, request: &ReportRequest, stop: Stop) -> Result<(Report, StudySolver<'_>), Error> {
        let solver = StudySolver { solves: &self.studies, ticket: "", stop, cache: None };
        Ok((Report::new(request, &*self.chart_book()?.source(), &solver)?, solver))
    }

    /// Solves a few more boards of a report, and gives all that it has so far.
    pub fn report(&self, request: &ReportRequest, stop: Stop) -> Result<ReportView, Error> {
        let (report, solver) = self.open_report(request, stop)?;
        report.advance(&solver)?;
        Ok(report.view())
    }

    /// A hand for the rule at this place among a report's, or for any of them. It is answered as a study's drill is.
    pub fn rule_drill(
        &self,
        profile: &ProfileName,
        request: &ReportRequest,
        rule: Option<usize>,
        seed: u64,
        stop: Stop,
    ) -> Result<StudyDrill, Error> {
        let (report, _) = self.open_report(&ReportRequest { rules: true, ..request.clone() }, stop)?;
        let dealt = report.drill(rule, seed)?;
        Ok(StudyDrill { by_the_rule: Some(dealt.by_the_rule), ..self.offer(profile, dealt.drill) })
    }
}
