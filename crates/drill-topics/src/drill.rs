//! A scenario with the facts behind it.

use drill_core::{
    ActionKind, Basis, DifficultyLevel, Grade, Phrase, Position, Street, TrainingScenario, seed_text,
};
use drill_eval::Made;
use serde::{Deserialize, Serialize};

use crate::facade::{Amount, Ticket};
use crate::options::Dealing;

/// A scenario with the facts behind it.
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
    /// The difficulty that was asked for.
    pub difficulty: DifficultyLevel,
    /// How it was dealt.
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
    /// What deals this drill again. A drill that release 0.1.0 wrote has none.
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

/// Something that a player did before the decision. Blinds and antes are not listed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PastAction {
    /// When.
    pub street: Street,
    /// Who.
    pub position: Position,
    /// What.
    pub action: ActionKind,
    /// What a call cost, or what a bet or raise came to. A fold or a check has none. Nor has an action on an
    /// earlier street of a sound or raw deal, whose story gives only the pot that it led to.
    pub amount: Option<Amount>,
    /// Whether it took the player's last chip.
    pub is_all_in: bool,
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

/// What the cards say.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Evidence {
    /// Hero's hand in words: `AQs` before the flop, `a set of nines` after it.
    pub holding: String,
    /// After the flop, what the hole cards make.
    pub made: Option<Made>,
    /// The board in words.
    pub board: Option<String>,
    /// The cards that complete hero's straight or flush.
    pub outs: u8,
    /// The equity at which a call breaks even.
    pub price: Option<f32>,
    /// After the flop, the share of villain's range that beats hero now. In a sound deal that is the range of
    /// the preflop chart, and in an any-hand deal the range that took the line.
    pub range_ahead: Option<f32>,
}

/// Chips that a player has put in on this street.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SeatBet {
    /// The player.
    pub position: Position,
    /// The blind, call or bet.
    pub chips: u32,
}

/// An answer as data.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct OptionFacts {
    /// What hero would do.
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to.
    pub amount: u32,
    /// How good it is.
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
