//! Layer 3, skill: careless errors in the weak, and deliberate mixing in the strong.

use drill_core::Dice;

use crate::SkillLevel;
use crate::strategy::{PostflopPlan, PreflopPlan};

/// How much wider a player who mixes plays before the flop, as a share of the mixing.
const MIXING_LOOSENESS: f32 = 0.2;
/// Equity is misjudged in full where equity × (1 − equity) is at least this, which is from 15% to 85%.
const FULL_DOUBT: f32 = 0.125;
/// The share of the misjudgment that is left with the nuts or the worst hand.
const LEAST_DOUBT: f32 = 0.3;
/// How much smaller the bluffs of the most readable player are, as a share.
const SIZING_TELL: f32 = 0.3;

#[derive(Clone, Copy)]
pub(crate) struct Ability {
    /// How strongly the personality shows: 1 for the archetype as described.
    pub(crate) personality_strength: f32,
    /// How much position is minded, from 0 to 1.
    pub(crate) position_awareness: f32,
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

impl SkillLevel {
    pub(crate) fn ability(self) -> Ability {
        match self {
            Self::Novice => Ability {
                personality_strength: 1.35,
                position_awareness: 0.0,
                samples: 40,
                tells: 1.0,
                misjudgment: 0.4,
                whims: 0.35,
                mixing: 0.0,
            },
            Self::Beginner => Ability {
                personality_strength: 1.15,
                position_awareness: 0.3,
                samples: 50,
                tells: 0.8,
                misjudgment: 0.3,
                whims: 0.24,
                mixing: 0.0,
            },
            Self::Medium => Ability {
                personality_strength: 1.0,
                position_awareness: 0.6,
                samples: 60,
                tells: 0.5,
                misjudgment: 0.23,
                whims: 0.15,
                mixing: 0.0,
            },
            Self::Hard => Ability {
                personality_strength: 0.75,
                position_awareness: 1.0,
                samples: 120,
                tells: 0.1,
                misjudgment: 0.06,
                whims: 0.02,
                mixing: 0.3,
            },
            Self::Ultra => Ability {
                personality_strength: 0.55,
                position_awareness: 1.0,
                samples: 200,
                tells: 0.0,
                misjudgment: 0.0,
                whims: 0.0,
                mixing: 0.45,
            },
        }
    }
}

/// From -1 to 1, and most often near 0.
fn noise(dice: &mut Dice) -> f32 {
    dice.unit() - dice.unit()
}

impl Ability {
    pub(crate) fn add_preflop_noise(&self, plan: PreflopPlan, dice: &mut Dice) -> PreflopPlan {
        let factor = 1.0 + (self.misjudgment + self.mixing) * noise(dice) + MIXING_LOOSENESS * self.mixing;
        PreflopPlan { widths: plan.widths.times(factor), ..plan }
    }

    pub(crate) fn add_postflop_noise(&self, mut plan: PostflopPlan, dice: &mut Dice) -> PostflopPlan {
        let doubt = (plan.equity * (1.0 - plan.equity) / FULL_DOUBT).clamp(LEAST_DOUBT, 1.0);
        plan.equity += self.misjudgment * noise(dice) * doubt;
        let size = 1.0 + self.mixing * noise(dice);
        plan.value_size *= size;
        plan.bluff_size *= size * (1.0 - SIZING_TELL * self.tells);
        if dice.unit() < self.whims {
            plan.call_at = 0.0;
        }
        plan
    }
}
