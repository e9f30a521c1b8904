//! A request for a drill, and the scenario that answers it. These structs never gain fields.

use serde::{Deserialize, Serialize};

use crate::{Card, Dice, DifficultyLevel, Drill, GameType, Grade, Position, TrainingTopic, lenient};

/// One player at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PlayerState {
    /// The seat's number, from 1, in preflop order.
    pub seat: u8,
    pub position: Position,
    /// Chips, before the bet now faced.
    pub stack: u32,
    pub is_hero: bool,
    /// False once the player has folded.
    pub is_active: bool,
}

/// The table at the moment of the decision. Amounts are chips: see [`GameType::big_blind`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TableSetup {
    pub game_type: GameType,
    /// Where the learner sits.
    pub hero_position: Position,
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

impl AnswerOption {
    /// A drill's choices, as a scenario has them.
    pub fn all_of(drill: &Drill) -> Vec<Self> {
        let answers = drill.options().map(|(choice, outcome)| Self {
            id: choice.id.clone(),
            text: choice.text.clone(),
            is_correct: outcome.grade == Grade::Best,
            explanation: outcome.explanation(),
        });
        answers.collect()
    }
}

/// What to generate. In JSON the names may be any that the command line takes, and the seed may be a string.
/// Unknown fields are ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TrainingRequest {
    #[serde(deserialize_with = "lenient::topic")]
    pub topic: TrainingTopic,
    #[serde(deserialize_with = "lenient::difficulty")]
    pub difficulty: DifficultyLevel,
    /// The same seed gives the same scenario. `None` draws one from the operating system.
    #[serde(default, deserialize_with = "lenient::seed_or_text")]
    pub rng_seed: Option<u64>,
}

impl TrainingRequest {
    /// An ID such as `PF-3A1C8F02`, from the first 32-bit draw of a seed's dice. Different scenarios can share one.
    pub fn scenario_id(self, dice: &mut Dice) -> String {
        format!("{}-{:08X}", self.topic.prefix(), dice.next_u32())
    }

    /// The dice of a deal that is not raw. Topics draw alike, so on one stream a seed would give many of them the
    /// same answer letter.
    pub fn own_stream(self, dice: &mut Dice) -> Dice {
        let stream = u16::from_be_bytes([self.topic.number(), self.difficulty as u8]);
        Dice::new(dice.next_u64() ^ u64::from(stream))
    }
}

/// A question about a hand, with its answers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TrainingScenario {
    /// A label such as `PF-3A1C8F02`. It is not unique, so do not use it as a key.
    pub scenario_id: String,
    pub topic: TrainingTopic,
    /// The row of the topic's decision table. It gives the answer away.
    pub branch_key: String,
    pub table_setup: TableSetup,
    /// The situation and the action so far.
    pub question: String,
    /// Two to four options.
    pub answers: Vec<AnswerOption>,
}
