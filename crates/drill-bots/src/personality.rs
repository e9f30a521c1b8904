//! Layer 2, the personality filter. An archetype is one row of numbers that move the base strategy's lines.

use drill_core::Dice;
use drill_eval::PreflopSpot;

use crate::Archetype;
use crate::strategy::Plan;

/// Multiples of the base strategy, except where a field says otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Personality {
    /// First raises before the flop.
    opens: f32,
    /// Raises over a raise.
    reraises: f32,
    /// The hands that are played at all.
    plays: f32,
    /// A further share of all hands, which limp or call when that is cheap.
    loose: f32,
    /// Added to the equity that a value bet needs.
    caution: f32,
    bluffs: f32,
    /// The equity that a call needs.
    price: f32,
    /// Two multiples of the usual bet, each used half the time.
    sizes: [f32; 2],
}

impl Archetype {
    pub(crate) fn personality(self) -> Personality {
        let (opens, reraises, plays, loose, caution, bluffs, price, sizes) = match self {
            Self::Nit => (0.55, 0.45, 0.5, 0.0, 0.06, 0.3, 1.35, [0.9, 0.9]),
            Self::Tag => (1.0, 1.0, 0.95, 0.0, 0.0, 1.0, 1.0, [1.0, 1.0]),
            Self::Lag => (1.6, 2.0, 1.5, 0.03, -0.04, 1.45, 0.9, [1.0, 1.15]),
            Self::Maniac => (2.5, 5.0, 1.8, 0.3, -0.24, 2.4, 0.45, [0.45, 2.3]),
            Self::CallingStation => (0.3, 0.3, 1.0, 0.36, 0.14, 0.1, 0.4, [0.75, 0.75]),
            Self::LooseFish => (0.75, 0.6, 1.0, 0.28, 0.04, 0.6, 0.7, [0.6, 1.2]),
            Self::OldMan => (0.17, 0.18, 0.45, 0.0, 0.14, 0.05, 1.25, [0.45, 0.45]),
            Self::MonsterTag => (1.12, 1.3, 1.05, 0.0, -0.02, 1.2, 1.0, [1.15, 1.25]),
        };
        Personality { opens, reraises, plays, loose, caution, bluffs, price, sizes }
    }
}

impl Personality {
    /// `strength` is 1 for the archetype as described, more for a caricature, and less for a subtle player.
    pub(crate) fn filter(&self, plan: Plan, strength: f32, dice: &mut Dice) -> Plan {
        let scaled = |factor: f32| {
            if factor >= 1.0 {
                1.0 + (factor - 1.0) * strength
            } else {
                1.0 / (1.0 + (1.0 / factor - 1.0) * strength)
            }
        };
        match plan {
            Plan::Preflop(mut plan) => {
                let is_unraised = matches!(plan.spot, PreflopSpot::Open | PreflopSpot::Isolate);
                let [raises, plays] = plan.widths;
                // Only the passive styles limp in first.
                let limps = plan.spot != PreflopSpot::Open || self.opens < self.plays;
                let cheapness = (3.5 / (1.0 + plan.cost)).min(1.0);
                plan.widths = [
                    raises * scaled(if is_unraised { self.opens } else { self.reraises }),
                    f32::from(limps) * (plays * scaled(self.plays) + self.loose * strength * cheapness),
                ];
                Plan::Preflop(plan)
            }
            Plan::Postflop(mut plan) => {
                plan.value_at = (plan.value_at + self.caution * strength).min(0.96);
                plan.call_at *= scaled(self.price);
                plan.bluff =
                    (plan.bluff * scaled(self.bluffs) + 0.1 * (scaled(self.bluffs) - 1.4).max(0.0)).min(0.9);
                let size = scaled(dice.pick(&self.sizes));
                plan.sizes = plan.sizes.map(|usual| usual * size);
                Plan::Postflop(plan)
            }
        }
    }
}
