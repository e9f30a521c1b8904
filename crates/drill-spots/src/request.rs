//! What kind of spot is wanted, and why there may be none.

use std::str::FromStr;

use drill_core::{ActionKind, DifficultyLevel, Position, Street, UnknownName, find_by_name, same_name};
use drill_eval::Board;
use drill_solver::Decision;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{LibraryError, PotType, Role};

/// What hero must answer.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    VariantArray,
    VariantNames,
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Facing {
    /// Hero is first to act, or villain has checked.
    Nothing,
    /// A bet.
    Bet,
    /// A raise.
    Raise,
}

impl Facing {
    /// From the least pressing.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        <Self as VariantNames>::VARIANTS[self as usize]
    }

    pub(crate) fn of(decision: &Decision) -> Self {
        match decision.line.last().map(|action| action.kind) {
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

/// A difficulty, a seed and any filters. The seed picks whatever is left open.
///
/// A request that the library can serve gets the library's matchup, unless it asks for any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpotRequest {
    /// How far apart the options are.
    pub difficulty: DifficultyLevel,
    /// The same request and seed give the same spot. `None` draws one from the operating system.
    pub seed: Option<u64>,
    /// The flop, turn or river.
    pub street: Option<Street>,
    /// The kind of pot.
    pub pot_type: Option<PotType>,
    /// Hero's seat.
    pub seat: Option<Position>,
    /// What hero must answer.
    pub facing: Option<Facing>,
    /// Villain's seat.
    pub versus: Option<Position>,
    /// Hero's part in the pot.
    pub role: Option<Role>,
    /// Everyone's chips at the start of the hand, from 10 to 300 big blinds. `None` is 100 big blinds.
    pub stack: Option<u32>,
    /// The flop and any later cards, in order. With no street given, the spot is on this board's street.
    pub board: Option<Board>,
    /// The size of the table, from 2 to 10. `None` is six, or nine where the seats need it.
    pub players: Option<u8>,
    /// Whether the seed picks among all seats, pots and flops, and among several stacks.
    pub any_matchup: bool,
}

impl SpotRequest {
    /// Any spot of this difficulty.
    pub fn new(difficulty: DifficultyLevel) -> Self {
        Self {
            difficulty,
            seed: None,
            street: None,
            pot_type: None,
            seat: None,
            facing: None,
            versus: None,
            role: None,
            stack: None,
            board: None,
            players: None,
            any_matchup: false,
        }
    }

    /// With this seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// On this street.
    #[must_use]
    pub fn street(self, street: Street) -> Self {
        Self { street: Some(street), ..self }
    }
}

/// Why there is no spot.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No spot can pass the filters, for this reason.
    #[error("no spot fits: {0}")]
    Unsatisfiable(&'static str),
    /// The stack leaves too little behind for such a pot, which needs this many big blinds.
    #[error(
        "no spot fits: that stack leaves too little behind after the flop; such a pot needs {0} BB or more"
    )]
    TooShort(u32),
    /// The bounded search found nothing.
    #[error(
        "no spot worth teaching was found: the solver seldom gets there, or plays nearly every hand the same way; \
         try another seed, or fewer filters"
    )]
    Exhausted,
    /// The flop library is damaged.
    #[error(transparent)]
    Library(#[from] LibraryError),
    /// A street could not be solved.
    #[error(transparent)]
    Solver(#[from] drill_solver::Error),
}
