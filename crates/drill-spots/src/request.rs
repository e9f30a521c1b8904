//! What kind of spot is wanted, and why there may be none.

use drill_core::{ActionKind, DifficultyLevel, Position, Street};
use drill_solver::Decision;
use serde::{Deserialize, Serialize};

use crate::{LibraryError, PotType};

/// What hero must answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    /// Hero is first to act, or villain has checked.
    Nothing,
    /// A bet.
    Bet,
    /// A raise.
    Raise,
}

impl Facing {
    const ALL: [Self; 3] = [Self::Nothing, Self::Bet, Self::Raise];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        ["nothing", "bet", "raise"][self as usize]
    }

    pub(crate) fn of(decision: &Decision) -> Self {
        match decision.line.last().map(|action| action.kind) {
            Some(ActionKind::Bet) => Self::Bet,
            Some(ActionKind::Raise) => Self::Raise,
            _ => Self::Nothing,
        }
    }
}

drill_core::known_by_name!(Facing, "thing to face");

/// A difficulty, a seed and any filters. The seed picks whatever is left open.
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
    /// The button or the big blind.
    pub seat: Option<Position>,
    /// What hero must answer.
    pub facing: Option<Facing>,
}

impl SpotRequest {
    /// Any spot of this difficulty.
    pub fn new(difficulty: DifficultyLevel) -> Self {
        Self { difficulty, seed: None, street: None, pot_type: None, seat: None, facing: None }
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
    /// The bounded search found nothing.
    #[error("no spot worth teaching was found for this seed; try another, or fewer filters")]
    Exhausted,
    /// The flop library is damaged.
    #[error(transparent)]
    Library(#[from] LibraryError),
    /// A turn or river could not be solved.
    #[error(transparent)]
    Solver(#[from] drill_solver::Error),
}
