//! Who plays whom, and the part that each has in the pot.

use drill_core::{Position, PotType, named_choices};
use drill_solver::Player;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// The chips in a big blind, in every spot.
pub const BIG_BLIND: u32 = 10;

/// The two players who see the flop, and their table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matchup {
    /// How many were dealt in.
    pub players: u8,
    /// Who acts first after the flop.
    pub oop: Position,
    /// Who acts last.
    pub ip: Position,
    /// The chips with which everyone started the hand.
    pub stack: u32,
}

impl Default for Matchup {
    /// The flop library's: the big blind and the button, six-handed at 100 BB.
    fn default() -> Self {
        Self { players: 6, oop: Position::BB, ip: Position::BTN, stack: 100 * BIG_BLIND }
    }
}

impl Matchup {
    /// `None` unless these are two seats of such a table.
    pub(crate) fn new(players: u8, one: Position, other: Position, stack: u32) -> Option<Self> {
        let positions = Position::at_table(players.into())?;
        let are_seated = one != other && positions.contains(&one) && positions.contains(&other);
        let turn = |position: &Position| position.postflop_order();
        let oop = std::cmp::min_by_key(one, other, turn);
        let ip = std::cmp::max_by_key(one, other, turn);
        are_seated.then_some(Self { players, oop, ip, stack })
    }

    pub fn position(&self, player: Player) -> Position {
        match player {
            Player::Oop => self.oop,
            Player::Ip => self.ip,
        }
    }

    /// Of the two, the one who acts first before the flop.
    pub(crate) fn earlier(&self) -> Position {
        self.oop.min(self.ip)
    }

    pub(crate) fn later(&self) -> Position {
        self.oop.max(self.ip)
    }

    pub(crate) fn role(&self, player: Player, pot_type: PotType) -> Role {
        let last_raiser = match pot_type {
            PotType::Limped => None,
            PotType::SingleRaised | PotType::FourBet => Some(self.earlier()),
            PotType::ThreeBet | PotType::Squeezed => Some(self.later()),
        };
        match (last_raiser == Some(self.position(player)), player) {
            (true, Player::Ip) => Role::RaiserInPosition,
            (true, Player::Oop) => Role::RaiserOutOfPosition,
            (false, Player::Ip) => Role::CallerInPosition,
            (false, Player::Oop) => Role::CallerOutOfPosition,
        }
    }
}

/// A player's part in a pot. The raiser made the last raise before the flop, so a limped pot has two callers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// The raiser, who acts last.
    RaiserInPosition,
    /// The raiser, who acts first.
    RaiserOutOfPosition,
    /// A caller who acts last.
    CallerInPosition,
    /// A caller who acts first.
    CallerOutOfPosition,
}

impl Role {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}

named_choices!(Role, "role");

/// Two players and their betting before the flop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pairing {
    pub(crate) matchup: Matchup,
    pub(crate) pot_type: PotType,
}
