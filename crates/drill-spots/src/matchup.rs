//! Who plays whom, and the part that each has in the pot.

use drill_core::{Position, PotType, named_choices};
use drill_solver::{ByPlayer, Player};
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

/// The chips in a big blind, in every spot.
pub const BIG_BLIND: u32 = 10;

/// The two or three players who see the flop, and their table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Matchup {
    /// How many were dealt in.
    pub players: u8,
    /// Who acts first after the flop.
    pub oop: Position,
    /// In a pot of three, who acts second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub middle: Option<Position>,
    /// Who acts last.
    pub ip: Position,
    /// The chips with which everyone started the hand.
    pub stack: u32,
}

impl Default for Matchup {
    /// The flop library's: the big blind and the button, six-handed at 100 BB.
    fn default() -> Self {
        Self { players: 6, oop: Position::BB, middle: None, ip: Position::BTN, stack: 100 * BIG_BLIND }
    }
}

impl Matchup {
    /// `None` unless these are two or three different seats of such a table.
    pub(crate) fn new(players: u8, seats: &[Position], stack: u32) -> Option<Self> {
        let mut seated = Position::at_table(players.into())?.to_vec();
        seated.retain(|position| seats.contains(position));
        seated.sort_by_key(|position| position.postflop_order());
        let ByPlayer { oop, middle, ip } =
            (seated.len() == seats.len()).then_some(seated)?.try_into().ok()?;
        Some(Self { players, oop, middle, ip, stack })
    }

    pub fn seats(&self) -> ByPlayer<Position> {
        ByPlayer { oop: self.oop, middle: self.middle, ip: self.ip }
    }

    pub fn position(&self, player: Player) -> Position {
        self.seats()[player]
    }

    /// The seats in the order in which they act before the flop.
    pub(crate) fn before_the_flop(&self) -> Vec<Position> {
        let mut seats = Vec::from(self.seats());
        seats.sort_unstable();
        seats
    }

    /// The one who acts first before the flop.
    pub(crate) fn earlier(&self) -> Position {
        self.seats().iter().copied().fold(self.ip, Position::min)
    }

    /// The one who acts last then.
    pub(crate) fn later(&self) -> Position {
        self.seats().iter().copied().fold(self.ip, Position::max)
    }

    pub(crate) fn role(&self, player: Player, pot_type: PotType) -> Role {
        let last_raiser = match pot_type {
            PotType::Limped => None,
            PotType::SingleRaised | PotType::FourBet => Some(self.earlier()),
            PotType::ThreeBet => Some(self.before_the_flop()[1]),
            PotType::Squeezed => Some(self.later()),
        };
        match (last_raiser == Some(self.position(player)), player) {
            (true, Player::Ip) => Role::RaiserInPosition,
            (true, _) => Role::RaiserOutOfPosition,
            (false, Player::Ip) => Role::CallerInPosition,
            (false, _) => Role::CallerOutOfPosition,
        }
    }
}

/// A player's part in a pot. The raiser made the last raise before the flop, so a limped pot has only callers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Role {
    /// The raiser, who acts last.
    RaiserInPosition,
    /// The raiser, who does not act last.
    RaiserOutOfPosition,
    /// A caller who acts last.
    CallerInPosition,
    /// A caller who does not act last.
    CallerOutOfPosition,
}

impl Role {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
}

named_choices!(Role, "role");

/// The players and their betting before the flop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pairing {
    pub(crate) matchup: Matchup,
    pub(crate) pot_type: PotType,
}
