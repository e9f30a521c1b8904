//! What kind of spot is wanted.

use std::str::FromStr;

use drill_core::{
    ActionKind, DifficultyLevel, Position, PotType, Street, UnknownName, find_by_name, same_name,
};
use drill_eval::Board;
use drill_solver::Decision;
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};
use strum::{VariantArray, VariantNames};

use crate::Role;

/// What hero must answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Facing {
    /// Hero is first to act, or it is checked to hero.
    Nothing,
    Bet,
    Raise,
}

impl Facing {
    /// From the least pressing.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub(crate) fn of(decision: &Decision) -> Self {
        match decision.line.iter().map(|action| action.kind).rfind(|kind| kind.is_aggressive()) {
            Some(ActionKind::Bet) => Self::Bet,
            Some(ActionKind::Raise) => Self::Raise,
            _ => Self::Nothing,
        }
    }
}

impl FromStr for Facing {
    type Err = UnknownName;

    /// Also reads `check`.
    fn from_str(text: &str) -> Result<Self, UnknownName> {
        if same_name(text, "check") {
            return Ok(Self::Nothing);
        }
        find_by_name("thing to face", text, Self::ALL, Self::name)
    }
}

/// Keeps solved spots to a matchup, a board or a kind of decision. The default leaves everything open.
#[serde_as]
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct SpotFilters {
    pub seat: Option<Position>,
    pub versus: Option<Position>,
    /// The seat of a second opponent, for a pot of three.
    pub third: Option<Position>,
    /// The betting before the flop.
    pub pot_type: Option<PotType>,
    /// Everyone's chips at the start of the hand, at 10 to a big blind, from 10 to 300 big blinds. With none, 100.
    pub stack: Option<u32>,
    /// The flop and any later cards. In JSON it is text, such as `Js8s3d`.
    #[serde_as(as = "Option<DisplayFromStr>")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub board: Option<Board>,
    /// The size of the table, from 2 to 10. With none, six, or nine where the seats need it.
    pub players: Option<u8>,
    /// Hero's part in the pot.
    pub role: Option<Role>,
    /// What hero must answer.
    pub facing: Option<Facing>,
    /// Whether to solve a flop even where the library has one, and to vary a stack that is left open.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub any_matchup: bool,
}

impl SpotFilters {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

/// One spot to deal. The seed picks whatever is left open.
///
/// A request that the library can serve gets the library's matchup, unless it asks for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotRequest {
    /// How far apart the options are.
    pub difficulty: DifficultyLevel,
    /// The same request and seed give the same spot. `None` draws one from the operating system.
    pub seed: Option<u64>,
    /// With none, that of the filters' board, or else any after the flop is dealt.
    pub street: Option<Street>,
    pub filters: SpotFilters,
}

impl SpotRequest {
    pub fn new(difficulty: DifficultyLevel) -> Self {
        Self { difficulty, seed: None, street: None, filters: SpotFilters::default() }
    }

    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    #[must_use]
    pub fn street(self, street: Street) -> Self {
        Self { street: Some(street), ..self }
    }
}
