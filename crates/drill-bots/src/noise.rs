//! Layer 3, skill: careless errors in the weak, and deliberate mixing in the strong.

use drill_core::Dice;

use crate::Skill;
use crate::strategy::Plan;

#[derive(Clone, Copy)]
pub(crate) struct Ability {
    /// How strongly the personality shows.
    pub(crate) personality: f32,
    /// How much position is minded, from 0 to 1.
    pub(crate) position: f32,
    /// Hands sampled for an estimate of equity.
    pub(crate) samples: usize,
    /// How plainly timing and bet size give the hand away, from 0 to 1.
    pub(crate) tells: f32,
    /// The most by which equity is misjudged.
    misjudgment: f32,
    /// How often a bet after the flop is called on a whim.
    whims: f32,
    /// The most by which ranges and sizes are varied on purpose, as a share.
    mixing: f32,
}

impl Skill {
    pub(crate) fn ability(self) -> Ability {
        let (personality, position, samples, tells, misjudgment, whims, mixing) = match self {
            Self::Novice => (1.35, 0.0, 40, 1.0, 0.4, 0.35, 0.0),
            Self::Beginner => (1.15, 0.3, 50, 0.8, 0.3, 0.24, 0.0),
            Self::Medium => (1.0, 0.6, 60, 0.5, 0.23, 0.15, 0.0),
            Self::Hard => (0.75, 1.0, 120, 0.1, 0.06, 0.02, 0.3),
            Self::Ultra => (0.55, 1.0, 200, 0.0, 0.0, 0.0, 0.45),
        };
        Ability { personality, position, samples, tells, misjudgment, whims, mixing }
    }
}

impl Ability {
    pub(crate) fn blur(&self, plan: Plan, dice: &mut Dice) -> Plan {
        // From -1 to 1, and most often near 0.
        let mut wobble = || dice.unit() - dice.unit();
        match plan {
            Plan::Preflop(mut plan) => {
                let factor = 1.0 + (self.misjudgment + self.mixing) * wobble() + 0.2 * self.mixing;
                plan.widths = plan.widths.map(|width| width * factor);
                Plan::Preflop(plan)
            }
            Plan::Postflop(mut plan) => {
                // Nobody misreads the nuts or the worst hand by much.
                plan.equity +=
                    self.misjudgment * wobble() * (8.0 * plan.equity * (1.0 - plan.equity)).clamp(0.3, 1.0);
                let varied = 1.0 + self.mixing * wobble();
                plan.sizes = [plan.sizes[0] * varied, plan.sizes[1] * varied * (1.0 - 0.3 * self.tells)];
                if dice.unit() < self.whims {
                    plan.call_at = 0.0;
                }
                Plan::Postflop(plan)
            }
        }
    }
}
