//! All that a link to a study holds.

use serde::{Deserialize, Serialize};

use crate::{Action, Card, Position, PotType, Street};

/// A spot, and a place in its tree. Its fields are flat, so that a link can hold them. Amounts are chips.
///
/// The seats, pot type and stack give the ranges, the pot and what is behind, except where those are given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct StudySpot {
    /// One player's seat. With none, the button.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Position>,
    /// The other's. With none, the big blind, or the button against the big blind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub versus: Option<Position>,
    /// A third player's seat, for a three-way pot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub third: Option<Position>,
    /// The size of the table. With none, six, or nine where the seats need it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<u8>,
    /// With none, single-raised.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pot_type: Option<PotType>,
    /// Everyone's chips before the flop, at 10 to a big blind. With none, 100 BB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stack: Option<u32>,
    /// The three to five cards on which the study starts, such as `Js8s3d`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// The range of the player who acts first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub oop: Option<String>,
    /// With a `third`, the range of the player who acts second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub middle: Option<String>,
    /// The range of the player who acts last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ip: Option<String>,
    /// The pot at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pot: Option<u32>,
    /// The most that two players both have behind at the start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub behind: Option<u32>,
    /// With a `third`, the seat of a player who has less.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub short: Option<Position>,
    /// What that player has behind.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub short_behind: Option<u32>,
    /// Where that player is all-in, the part of the pot that only the other two can win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side_pot: Option<u32>,
    /// The chips in a big blind, in every field but `stack`. With none, 10.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub big_blind: Option<u32>,
    /// The flop's bets, such as `33,75`. With none, those of a review.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flop_bets: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn_bets: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub river_bets: Option<String>,
    /// The raises of the street that is being solved, such as `3x`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raises: Option<String>,
    /// In percent of the pot.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rake: Option<f32>,
    /// In big blinds, the most that is raked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rake_cap: Option<f32>,
    /// A tournament's prizes, bounties and other stacks, as the link from a reviewed hand gives them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stakes: Option<String>,
    /// The actions and cards since the start, such as `check, bet 18, call, 2d`. Any legal size can be played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<String>,
    /// The cards that `seat` held, such as `KsKd`, where the line was really played. It is then solved as a review
    /// solves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hand: Option<String>,
    /// What followed the line, such as `bet 41, call`. The tree holds it as far as the next card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<String>,
    /// Parted by `;`, each a line, one of its actions and a percentage, as in `check, bet 18 = fold = 70`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub locks: Option<String>,
    /// Locks one player to a read on every street: a factor on the odds of folding, a factor on the bluffs and a name, as
    /// in `1.6,0.5,Ann`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read: Option<String>,
    /// That player's seat. With none, `versus`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub read_seat: Option<Position>,
    /// Whether a flop is solved in full, and not quickly.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub full: Option<bool>,
}

impl StudySpot {
    /// The usual pot between these seats, with no board yet.
    pub fn between(seat: Position, versus: Position) -> Self {
        Self { seat: Some(seat), versus: Some(versus), ..Self::default() }
    }

    /// The `line` of a study that starts on the `first` street: these actions, with the board's later cards among them.
    pub fn line_of(board: &[Card], first: Street, actions: &[(Street, Action)]) -> String {
        let mut steps = Vec::new();
        let is_dealt = |street: &Street| *street >= first && street.board_len() <= board.len();
        for street in Street::ALL.into_iter().filter(is_dealt) {
            if street > first {
                steps.push(board[street.board_len() - 1].to_string());
            }
            let of_the_street = actions.iter().filter(|(when, _)| *when == street);
            steps.extend(of_the_street.map(|(_, action)| action.to_string()));
        }
        steps.join(", ")
    }
}
