//! How long a decision takes. Nothing sleeps: the caller decides what to do with the time.

use drill_core::Dice;
use drill_table::Action;

use crate::Archetype;

/// Multiples of the usual time, for a player with every tell: at ease, and what the most discomfort adds.
const AT_EASE: f32 = 0.35;
const ADDED_BY_DISCOMFORT: f32 = 3.0;
/// Chance then multiplies the time by a number from the first to the sum of the two.
const QUICKEST: f32 = 0.6;
const SPREAD: f32 = 0.8;
/// How often a player is distracted, and the multiple of the time that it takes.
const DISTRACTION_FREQUENCY: f32 = 0.02;
const DISTRACTED: f32 = 2.5;

pub(crate) struct Timer {
    usual_ms: f32,
    pub(crate) limit_ms: u32,
    /// What is done when time runs out. A fold with nothing to pay is a check.
    pub(crate) on_timeout: Action,
}

impl Archetype {
    pub(crate) fn timer(self) -> Timer {
        match self {
            Self::Nit => Timer { usual_ms: 3000.0, limit_ms: 15_000, on_timeout: Action::Fold },
            Self::Tag => Timer { usual_ms: 2400.0, limit_ms: 15_000, on_timeout: Action::Fold },
            Self::Lag => Timer { usual_ms: 1900.0, limit_ms: 12_000, on_timeout: Action::Fold },
            Self::Maniac => Timer { usual_ms: 1000.0, limit_ms: 6_000, on_timeout: Action::CheckOrCall },
            Self::CallingStation => {
                Timer { usual_ms: 2600.0, limit_ms: 12_000, on_timeout: Action::CheckOrCall }
            }
            Self::LooseFish => Timer { usual_ms: 2200.0, limit_ms: 12_000, on_timeout: Action::CheckOrCall },
            Self::OldMan => Timer { usual_ms: 4200.0, limit_ms: 20_000, on_timeout: Action::Fold },
            Self::MonsterTag => Timer { usual_ms: 2600.0, limit_ms: 15_000, on_timeout: Action::Fold },
        }
    }

    /// The longest that a bot of this archetype thinks, in milliseconds.
    pub fn time_limit_ms(self) -> u32 {
        self.timer().limit_ms
    }
}

impl Timer {
    /// Both `discomfort` and `tells` run from 0 to 1. With no tells, the time says nothing of the hand.
    pub(crate) fn think_ms(&self, discomfort: f32, tells: f32, dice: &mut Dice) -> u32 {
        let telling = AT_EASE + ADDED_BY_DISCOMFORT * discomfort * discomfort;
        let chance = QUICKEST + SPREAD * dice.unit();
        let distraction = if dice.unit() < DISTRACTION_FREQUENCY { DISTRACTED } else { 1.0 };
        (self.usual_ms * (1.0 + (telling - 1.0) * tells) * (chance * distraction)) as u32
    }
}
