//! The skills of solved spots. On each street there is one for a role and what hero faces.

use drill_core::Street;

use crate::{Facing, Role};

/// What a spot tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpotSkill {
    pub role: Role,
    pub facing: Facing,
}

impl SpotSkill {
    fn all() -> impl Iterator<Item = Self> {
        Facing::ALL.iter().flat_map(|&facing| Role::ALL.iter().map(move |&role| Self { role, facing }))
    }

    /// Those that a street deals readily enough to be scheduled.
    pub fn dealt_on(street: Street) -> impl Iterator<Item = Self> {
        Self::all().filter(move |skill| skill.is_dealt_on(street))
    }

    /// On the flop a caller who acts first checks nearly every hand, and so has few bets to be raised.
    fn is_dealt_on(self, street: Street) -> bool {
        street != Street::Flop || self.role != Role::CallerOutOfPosition || self.facing == Facing::Bet
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|skill| skill.key() == key)
    }

    /// Such as `raiser-in-position:facing-bet`.
    pub fn key(self) -> String {
        format!("{}:facing-{}", self.role, self.facing)
    }

    /// Such as `Preflop raiser in position, facing a bet`.
    pub fn title(self) -> String {
        let role = match self.role {
            Role::RaiserInPosition => "Preflop raiser in position",
            Role::RaiserOutOfPosition => "Preflop raiser out of position",
            Role::CallerInPosition => "Preflop caller in position",
            Role::CallerOutOfPosition => "Preflop caller out of position",
        };
        let is_in_position = matches!(self.role, Role::RaiserInPosition | Role::CallerInPosition);
        let facing = match self.facing {
            Facing::Nothing if is_in_position => "checked to",
            Facing::Nothing => "first to act",
            Facing::Bet => "facing a bet",
            Facing::Raise => "facing a raise",
        };
        format!("{role}, {facing}")
    }
}
