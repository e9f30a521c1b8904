//! What is to be solved.

use drill_core::Street;
use drill_eval::{Board, Range};
use serde::{Deserialize, Serialize};

use crate::{BetSizes, RaiseSizes};

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Out of position: first to act on every street.
    Oop,
    /// In position.
    Ip,
}

impl Player {
    /// In the order in which they act.
    pub const ALL: [Self; 2] = [Self::Oop, Self::Ip];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// `oop` or `ip`.
    pub const fn name(self) -> &'static str {
        ["oop", "ip"][self as usize]
    }
}

drill_core::known_by_name!(Player, "player");

/// The sizes on one street, for the out-of-position player and then the other.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct StreetSizes {
    /// First bets.
    pub bets: [BetSizes; 2],
    /// Raises.
    pub raises: [RaiseSizes; 2],
}

impl StreetSizes {
    /// The same sizes for both players.
    pub fn new(bets: BetSizes, raises: RaiseSizes) -> Self {
        Self { bets: [bets.clone(), bets], raises: [raises.clone(), raises] }
    }
}

/// A spot and its betting tree. Amounts are whole chips, and there is no rake.
///
/// A bet is its percentage of the current pot, rounded half up and capped at the stack. Equal amounts
/// merge, and no all-in is added unless it is listed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Game {
    /// A flop, turn or river.
    pub board: Board,
    /// The range of the player who acts first.
    pub oop: Range,
    /// The range of the player who acts last.
    pub ip: Range,
    /// The pot at the start.
    pub pot: u32,
    /// What each player has behind.
    pub stack: u32,
    /// The sizes on the flop.
    pub flop: StreetSizes,
    /// The sizes on the turn.
    pub turn: StreetSizes,
    /// The sizes on the river.
    pub river: StreetSizes,
    /// The most raises on one street.
    pub max_raises: u8,
}

impl Game {
    /// A game with no sizes yet, and at most three raises a street.
    pub fn new(board: Board, oop: Range, ip: Range, pot: u32, stack: u32) -> Self {
        let [flop, turn, river] = Default::default();
        Self { board, oop, ip, pot, stack, flop, turn, river, max_raises: 3 }
    }

    /// The game with these sizes for both players on every street.
    #[must_use]
    pub fn with_sizes(self, bets: BetSizes, raises: RaiseSizes) -> Self {
        let sizes = StreetSizes::new(bets, raises);
        Self { flop: sizes.clone(), turn: sizes.clone(), river: sizes, ..self }
    }

    /// A player's range.
    pub fn range(&self, player: Player) -> &Range {
        [&self.oop, &self.ip][player as usize]
    }

    pub(crate) fn sizes(&self, street: Street) -> &StreetSizes {
        match street {
            Street::Preflop | Street::Flop => &self.flop,
            Street::Turn => &self.turn,
            Street::River => &self.river,
        }
    }
}
