//! Which solved spots are wanted.

use drill_core::{DifficultyLevel, Position, Street};
use drill_eval::Board;
use drill_spots::{Facing, PotType, Role, SpotRequest};
use serde::{Deserialize, Serialize};
use serde_with::{DisplayFromStr, serde_as, skip_serializing_none};

/// Keeps solved spots to a matchup, a board or a kind of decision. The default leaves everything open.
#[serde_as]
#[skip_serializing_none]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SpotFilters {
    /// Hero's seat.
    pub seat: Option<Position>,
    /// The opponent's seat.
    pub versus: Option<Position>,
    /// The betting before the flop.
    pub pot_type: Option<PotType>,
    /// Everyone's chips at the start of the hand, at 10 to a big blind.
    pub stack: Option<u32>,
    /// The flop and any later cards. In JSON it is text, such as `Js8s3d`.
    #[serde_as(as = "Option<DisplayFromStr>")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub board: Option<Board>,
    /// The size of the table.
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
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub(crate) fn request(&self, street: Street, difficulty: DifficultyLevel) -> SpotRequest {
        let mut request = SpotRequest::new(difficulty).street(street);
        request.seat = self.seat;
        request.versus = self.versus;
        request.pot_type = self.pot_type;
        request.stack = self.stack;
        request.board = self.board;
        request.players = self.players;
        request.role = self.role;
        request.facing = self.facing;
        request.any_matchup = self.any_matchup;
        request
    }
}
