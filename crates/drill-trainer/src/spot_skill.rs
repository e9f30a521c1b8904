//! The skills of solved spots. On each street there is one for a role and what hero faces.

use drill_core::{Position, Street};
use drill_spots::{Facing, Role};

use crate::Question;

/// The key that release 0.1.0 gives every spot. In a request it means any skill.
pub(crate) const ANY_SPOT: &str = "solved";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SpotSkill {
    pub(crate) role: Role,
    pub(crate) facing: Facing,
}

impl SpotSkill {
    fn all() -> impl Iterator<Item = Self> {
        Facing::ALL.iter().flat_map(|&facing| Role::ALL.iter().map(move |&role| Self { role, facing }))
    }

    /// Those that a street deals readily enough to be scheduled.
    pub(crate) fn dealt_on(street: Street) -> impl Iterator<Item = Self> {
        Self::all().filter(move |skill| skill.is_dealt_on(street))
    }

    /// On the flop a caller who acts first checks nearly every hand, and so has few bets to be raised.
    fn is_dealt_on(self, street: Street) -> bool {
        street != Street::Flop || self.role != Role::CallerOutOfPosition || self.facing == Facing::Bet
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|skill| skill.key() == key)
    }

    /// The skill of a question that is stored under [`ANY_SPOT`]. In those the button opens, and the big blind
    /// calls or 3-bets.
    pub(crate) fn of_stored(question: &Question) -> Option<Self> {
        let hero = question.hero()?;
        let villain = question.seats.iter().find(|seat| !seat.is_hero)?;
        let is_three_bet_pot = question.text.contains("3-bet");
        let role = match hero.position {
            Position::BTN if is_three_bet_pot => Role::CallerInPosition,
            Position::BTN => Role::RaiserInPosition,
            Position::BB if is_three_bet_pot => Role::RaiserOutOfPosition,
            Position::BB => Role::CallerOutOfPosition,
            _ => return None,
        };
        let facing = match villain.bet {
            0 => Facing::Nothing,
            _ if hero.bet == 0 => Facing::Bet,
            _ => Facing::Raise,
        };
        Some(Self { role, facing })
    }

    /// Such as `raiser-in-position:facing-bet`.
    pub(crate) fn key(self) -> String {
        format!("{}:facing-{}", self.role, self.facing)
    }

    /// Such as `Preflop raiser in position, facing a bet`.
    pub(crate) fn title(self) -> String {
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
