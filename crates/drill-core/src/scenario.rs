//! A request for a drill, and the scenario that answers it. These structs never gain fields.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{Card, Position, TrainingTopic, UnknownName, find_by_name, lenient};

/// The kind of game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[strum(serialize_all = "title_case")]
pub enum GameType {
    /// Blinds of 1 and 2 chips.
    CashGame,
    /// Blinds of 50 and 100 chips.
    Tournament,
}

impl GameType {
    /// The chips in one big blind.
    pub const fn big_blind(self) -> u32 {
        match self {
            Self::CashGame => 2,
            Self::Tournament => 100,
        }
    }
}

/// How hard a drill is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum DifficultyLevel {
    /// Clear cases at usual stack depths.
    Beginner,
    /// More varied sizes, and no hint.
    Intermediate,
    /// The widest sizes and the closest cases.
    Advanced,
}

impl DifficultyLevel {
    /// From the easiest.
    pub const ALL: [Self; 3] = *<Self as VariantArray>::VARIANTS.as_array().unwrap();

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }
}

impl FromStr for DifficultyLevel {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        find_by_name("difficulty", text, &Self::ALL, Self::name)
    }
}

/// One player at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerState {
    /// The seat's number, from 1, in preflop order.
    pub seat: u8,
    /// The seat's position.
    pub position: Position,
    /// Chips, before the bet now faced.
    pub stack: u32,
    /// Whether this is the learner.
    pub is_hero: bool,
    /// False once the player has folded.
    pub is_active: bool,
}

/// The table at the moment of the decision. Amounts are chips: see [`GameType::big_blind`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableSetup {
    /// Cash game or tournament.
    pub game_type: GameType,
    /// Where the learner sits.
    pub hero_position: Position,
    /// The learner's cards.
    pub hero_hand: [Card; 2],
    /// No cards, or three to five.
    pub board: Vec<Card>,
    /// Everyone still in the hand. Those who folded are inactive or absent.
    pub players: Vec<PlayerState>,
    /// Before the flop this includes the bet faced; after it, it does not.
    pub pot_size: u32,
    /// The bet faced, or 0.
    pub current_bet: u32,
}

/// One answer that the learner can give.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct AnswerOption {
    /// `A`, `B`, `C` or `D`.
    pub id: String,
    /// A short label, such as `Raise to 3 BB`.
    pub text: String,
    /// True for exactly one option of a scenario.
    pub is_correct: bool,
    /// Why the option is right, or what it costs.
    pub explanation: String,
}

/// What to generate. In JSON the names may be any that the command line takes, and the seed may be a string.
/// Unknown fields are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TrainingRequest {
    /// The topic.
    #[serde(deserialize_with = "lenient::topic")]
    pub topic: TrainingTopic,
    /// The difficulty.
    #[serde(deserialize_with = "lenient::difficulty")]
    pub difficulty: DifficultyLevel,
    /// The same seed gives the same scenario. `None` draws one from the operating system.
    #[serde(default, deserialize_with = "lenient::seed_or_text")]
    pub rng_seed: Option<u64>,
}

/// A question about a hand, with its answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TrainingScenario {
    /// A label such as `PF-3A1C8F02`. It is not unique, so do not use it as a key.
    pub scenario_id: String,
    /// The topic.
    pub topic: TrainingTopic,
    /// The row of the topic's decision table. It gives the answer away.
    pub branch_key: String,
    /// The table.
    pub table_setup: TableSetup,
    /// The situation and the action so far.
    pub question: String,
    /// Two to four options.
    pub answers: Vec<AnswerOption>,
}
