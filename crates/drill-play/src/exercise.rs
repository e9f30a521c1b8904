//! A drill as the trainer's routes give it, with the question apart from its solution.
//!
//! Both halves are stored as JSON with each answer, so a new field needs a default.

mod derived;
mod study_link;

use drill_core::{
    Basis, Card, Dealing, DifficultyLevel, Drill, GainUnit, Grade, Position, RangeSheet, Strategy, StudySpot,
    seed_text,
};
use drill_spots::SpotFilters;
use serde::{Deserialize, Serialize};

use crate::Setting;

/// All that is shown before an answer. It holds no key, grade or explanation. Amounts are chips.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Question {
    /// The subject's name. With the difficulty, the seed and any `spot`, `setting` or `dealing`, this deals the drill again.
    pub subject: String,
    /// `topic`, `spot`, `chart`, `push-fold`, `mistake` or `study`.
    #[serde(default)]
    pub kind: String,
    pub difficulty: DifficultyLevel,
    /// In JSON it is a string.
    #[serde(with = "seed_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub seed: u64,
    /// The filters that dealt a solved spot, where there were any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spot: Option<SpotFilters>,
    /// The seats or the table that the drill was kept to, where it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setting: Option<Setting>,
    /// How a topic was dealt. A stored question that has none was a sound one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub dealing: Option<Dealing>,
    /// What the grades rest on. A stored question may not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub basis: Option<Basis>,
    /// The basis in words, such as `the solver`.
    #[serde(default)]
    pub graded_by: String,
    /// The subject, for people.
    pub title: String,
    /// The situation and the action so far.
    pub text: String,
    pub big_blind: u32,
    /// Every chip put in so far, this street's bets included.
    pub pot: u32,
    pub hand: [Card; 2],
    pub board: Vec<Card>,
    /// In preflop order.
    pub seats: Vec<SeatAtTable>,
    /// How many players were dealt in, where the story settles it. Those who are not in `seats` have folded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_size: Option<u32>,
    pub options: Vec<String>,
    /// The whole table, clockwise from hero.
    #[serde(default)]
    pub chairs: Vec<Chair>,
}

/// A place at a [`Question`]'s table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Chair {
    pub position: Position,
    /// One of the question's `seats`. With none, the player has folded and has no part in the story.
    pub player: Option<SeatAtTable>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SeatAtTable {
    pub position: Position,
    /// Chips behind.
    pub stack: u32,
    /// Chips in front.
    pub bet: u32,
    pub is_hero: bool,
    /// False once the player has folded.
    pub is_active: bool,
}

/// All that is shown after an answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Solution {
    /// The skill: a topic's branch key, or a spot's role and what hero faces. A stored spot may have `solved`.
    pub key: String,
    /// One for each of the question's options.
    pub options: Vec<OptionResult>,
    /// A summary and then notes. A drill whose answer is a rule may have none.
    pub notes: Vec<String>,
    /// Where the solver answers, how hero's whole range plays.
    pub strategy: Option<Strategy>,
    /// The label of each of the strategy's actions.
    #[serde(default)]
    pub action_labels: Vec<String>,
    /// Hero's cell of the strategy's grid or of the first range, such as `AKs`.
    #[serde(default)]
    pub hand_class: Option<String>,
    /// For a chart or push/fold, hero's range and then an opponent's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ranges: Vec<RangeSheet>,
    /// The study of this spot. Before the flop it has only the seats.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub study: Option<Box<StudySpot>>,
}

/// How good an option is. EVs are in big blinds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct OptionResult {
    pub grade: Grade,
    pub explanation: String,
    /// How often the solver or the chart takes it.
    pub frequency: Option<f32>,
    pub ev: Option<f32>,
    /// How far that is below the best.
    pub ev_lost: Option<f32>,
}

/// A drill as a screen shows it and as the database keeps it.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub question: Question,
    pub solution: Solution,
}

impl Exercise {
    /// Works out the fields that follow from the others, since stored halves may lack them.
    pub fn completed(mut question: Question, mut solution: Solution) -> Self {
        question.fill_derived();
        solution.fill_derived(&question);
        Self { question, solution }
    }

    /// The view of a drill of the subject with this name. The question has no kind or title yet.
    pub fn of(drill: Drill, subject: &str) -> Self {
        let Drill { seed, difficulty, question, solution } = drill;
        let table = question.table;
        let seats = table.seats.iter().map(|seat| SeatAtTable {
            position: seat.position,
            stack: seat.stack.chips,
            bet: seat.bet.chips,
            is_hero: seat.is_hero,
            is_active: seat.is_active,
        });
        let question = Question {
            subject: subject.to_owned(),
            kind: String::new(),
            difficulty,
            seed,
            spot: None,
            setting: None,
            dealing: None,
            basis: Some(solution.basis),
            graded_by: String::new(),
            title: String::new(),
            text: question.text,
            big_blind: table.big_blind,
            pot: table.pot,
            hand: table.hand,
            seats: seats.collect(),
            board: table.board,
            table_size: table.size,
            options: question.choices.into_iter().map(|choice| choice.text).collect(),
            chairs: Vec::new(),
        };
        let in_big_blinds =
            |ev: Option<f64>| ev.filter(|_| solution.unit == GainUnit::BigBlinds).map(|ev| ev as f32);
        let options = solution.outcomes.iter().map(|outcome| OptionResult {
            grade: outcome.grade,
            explanation: outcome.explanation(),
            frequency: outcome.frequency,
            ev: in_big_blinds(outcome.ev),
            ev_lost: in_big_blinds(outcome.loss),
        });
        let solution = Solution {
            options: options.collect(),
            key: solution.key,
            notes: solution.notes,
            strategy: solution.strategy,
            action_labels: Vec::new(),
            hand_class: None,
            ranges: solution.ranges,
            study: solution.study,
        };
        Self::completed(question, solution)
    }
}
