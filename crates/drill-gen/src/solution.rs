//! The half of a drill that is kept back until the learner has answered.

use drill_core::{GainUnit, Grade, Phrase};
use serde::{Deserialize, Serialize};

use crate::{Drill, Error};

/// How much of an unknown reply an error repeats.
const MOST_QUOTED_CHARS: usize = 60;

/// The answer to a question.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// The ID of the best choice.
    pub best: String,
    /// The branch key, which names the case that the drill teaches.
    pub key: String,
    /// The question's choices, in its order.
    pub choices: Vec<GradedChoice>,
    /// In any-hand dealing, a summary and then how far to trust the answer.
    pub notes: Vec<String>,
}

/// A choice with its grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GradedChoice {
    pub id: String,
    pub text: String,
    /// Best, acceptable or a mistake. Count the first two as right.
    pub grade: Grade,
    /// Why, in English.
    pub explanation: String,
    /// The sentences of the explanation, as data.
    pub reasons: Vec<Phrase>,
    /// How often the solver or the chart takes it with this hand.
    pub frequency: Option<f32>,
    /// What it is worth from here on, where that is computed in chips. A fold is 0.
    pub ev_big_blinds: Option<f32>,
    /// How far that is below the best choice's worth, and at least 0.
    pub ev_lost_big_blinds: Option<f32>,
    /// What it is worth more than a fold, where that is computed by ICM.
    pub ev_percent_of_prizes: Option<f32>,
}

/// What a reply gets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Feedback {
    /// The ID of the choice that was made.
    pub id: String,
    /// Best, acceptable or a mistake. Count the first two as right.
    pub grade: Grade,
    /// Why, in English.
    pub explanation: String,
    /// The sentences of the explanation, as data.
    pub reasons: Vec<Phrase>,
    /// The best choice, and the same for every other.
    pub solution: Solution,
}

impl Drill {
    /// Every choice's grade and reasons.
    pub fn solution(&self) -> Solution {
        let drill = self.to_source_drill();
        let in_unit = |unit, ev: Option<f64>| ev.filter(|_| drill.solution.unit == unit).map(|ev| ev as f32);
        let choices = drill.options().map(|(choice, outcome)| GradedChoice {
            id: choice.id.clone(),
            text: choice.text.clone(),
            grade: outcome.grade,
            explanation: outcome.explanation(),
            reasons: outcome.reasons.clone(),
            frequency: outcome.frequency,
            ev_big_blinds: in_unit(GainUnit::BigBlinds, outcome.ev),
            ev_lost_big_blinds: in_unit(GainUnit::BigBlinds, outcome.loss),
            ev_percent_of_prizes: in_unit(GainUnit::PercentOfPrizes, outcome.ev),
        });
        let choices: Vec<_> = choices.collect();
        let best = choices.iter().find(|choice| choice.grade == Grade::Best).map(|choice| choice.id.clone());
        Solution {
            best: best.unwrap_or_default(),
            key: drill.solution.key,
            choices,
            notes: drill.solution.notes,
        }
    }

    /// Grades a choice by its ID, in either letter case and with any spaces around it.
    ///
    /// ```
    /// # use drill_core::Grade;
    /// # use drill_gen::{Request, enabled_topics};
    /// # if enabled_topics().is_empty() { return Ok(()) }
    /// let drill = Request::new().deal()?;
    /// let feedback = drill.grade("a")?;
    /// assert_eq!(feedback.grade == Grade::Best, feedback.solution.best == "A");
    /// # Ok::<(), drill_gen::Error>(())
    /// ```
    ///
    /// # Errors
    /// When the question has no such choice.
    pub fn grade(&self, reply: &str) -> Result<Feedback, Error> {
        let solution = self.solution();
        let reply = reply.trim();
        let Some(chosen) = solution.choices.iter().find(|choice| choice.id.eq_ignore_ascii_case(reply))
        else {
            return Err(Error::UnknownChoice {
                reply: reply.chars().take(MOST_QUOTED_CHARS).collect(),
                choices: solution.choices.into_iter().map(|choice| choice.id).collect(),
            });
        };
        let GradedChoice { id, grade, explanation, reasons, .. } = chosen.clone();
        Ok(Feedback { id, grade, explanation, reasons, solution })
    }
}
