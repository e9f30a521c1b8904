//! How long a decision takes. Nothing sleeps: the caller decides what to do with the time.

use drill_core::Dice;
use drill_table::Action;

use crate::Archetype;

pub(crate) struct Timer {
    /// An ordinary decision, in milliseconds.
    pace: f32,
    pub(crate) limit_ms: u32,
    /// What is done when time runs out. A fold with nothing to pay is a check.
    pub(crate) on_timeout: Action,
}

impl Archetype {
    pub(crate) fn timer(self) -> Timer {
        let (pace, limit_seconds, on_timeout) = match self {
            Self::Nit => (3000.0, 15, Action::Fold),
            Self::Tag => (2400.0, 15, Action::Fold),
            Self::Lag => (1900.0, 12, Action::Fold),
            Self::Maniac => (1000.0, 6, Action::CheckOrCall),
            Self::CallingStation => (2600.0, 12, Action::CheckOrCall),
            Self::LooseFish => (2200.0, 12, Action::CheckOrCall),
            Self::OldMan => (4200.0, 20, Action::Fold),
            Self::MonsterTag => (2600.0, 15, Action::Fold),
        };
        Timer { pace, limit_ms: 1000 * limit_seconds, on_timeout }
    }

    /// The longest that a bot of this archetype thinks, in milliseconds.
    pub fn time_limit_ms(self) -> u32 {
        self.timer().limit_ms
    }
}

impl Timer {
    /// Both `discomfort` and `tells` run from 0 to 1. With no tells, the time says nothing of the hand.
    pub(crate) fn think_ms(&self, discomfort: f32, tells: f32, dice: &mut Dice) -> u32 {
        let felt = 0.35 + 3.0 * discomfort * discomfort;
        let luck = (0.6 + 0.8 * dice.unit()) * if dice.unit() < 0.02 { 2.5 } else { 1.0 };
        (self.pace * (1.0 + (felt - 1.0) * tells) * luck) as u32
    }
}
