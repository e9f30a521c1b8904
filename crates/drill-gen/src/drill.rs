//! A scenario with the facts behind it.

use drill_core::{
    ActionKind, Basis, Dealing, DifficultyLevel, Evidence, Grade, PastAction, Phrase, Position,
    TrainingScenario, seed_text,
};
use serde::{Deserialize, Serialize};

use crate::Ticket;

/// A scenario with the facts behind it.
///
/// ```
/// # use drill_gen::{Request, enabled_topics};
/// # if enabled_topics().is_empty() { return Ok(()) }
/// let drill = Request::new().seed(7).deal()?;
/// assert_eq!(drill.scenario.answers.len(), drill.facts.options.len());
/// assert_eq!(drill.question().text, drill.scenario.question);
/// # Ok::<(), drill_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Drill {
    /// The question and its answers.
    pub scenario: TrainingScenario,
    /// The same drill as data.
    pub facts: Facts,
}

/// What a drill rests on. Amounts are chips, and shares run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Facts {
    /// The seed. In JSON it is a string.
    #[serde(with = "seed_text")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub seed: u64,
    pub difficulty: DifficultyLevel,
    pub dealing: Dealing,
    /// Every chip put in so far, the bet faced and any dead blind included.
    pub pot: u32,
    /// What hero owes.
    pub to_call: u32,
    /// The chips in front of each player on this street.
    pub bets: Vec<SeatBet>,
    /// One for each of the scenario's answers, in the same order.
    pub options: Vec<OptionFacts>,
    /// What the cards say. A raw deal has none, since its story need not fit them.
    pub evidence: Option<Evidence>,
    /// How many players were dealt in, where the story settles it. Those who are not listed have folded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub table_size: Option<u32>,
    /// What the answer rests on.
    #[serde(default = "rule")]
    pub basis: Basis,
    /// What the options' EVs are in, where they have any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ev_unit: Option<EvUnit>,
    /// In any-hand dealing, a summary and then how far to trust the answer. They give the answer away.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// What deals this drill again. Stored JSON may lack it.
    #[serde(default)]
    pub ticket: Option<Ticket>,
    /// The action so far.
    #[serde(default)]
    pub actions: Vec<PastAction>,
    /// The question's hint, where it has one.
    #[serde(default)]
    pub hint: Vec<Phrase>,
    /// For each option, the sentences of its explanation.
    #[serde(default)]
    pub reasons: Vec<Vec<Phrase>>,
}

/// The basis of a stored drill that names none.
fn rule() -> Basis {
    Basis::Rule
}

/// What an EV is measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EvUnit {
    /// The scenario's chips.
    Chips,
    /// Percent of the prizes that are left to win, by ICM.
    PercentOfPrizes,
}

/// Chips that a player has put in on this street.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeatBet {
    pub position: Position,
    /// The blind, call or bet.
    pub chips: u32,
}

/// An answer as data.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OptionFacts {
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to.
    pub amount: u32,
    pub grade: Grade,
    /// For a bet or raise, how often it must win at once to profit from folds alone.
    pub folds_needed: Option<f32>,
    /// What it is worth from here on, in [`Facts::ev_unit`]. A fold is 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ev: Option<f32>,
    /// How often the solver or the chart takes it with this hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub frequency: Option<f32>,
}
