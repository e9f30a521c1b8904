//! Layer 2, personality. Each archetype moves the base strategy's thresholds in its own way.

use drill_core::Dice;
use drill_eval::PreflopSpot;

use crate::Archetype;
use crate::strategy::{PostflopPlan, PreflopPlan, Shares};

/// In big blinds, the largest call that is made with all of a style's loose hands.
const CHEAP_CALL: f32 = 2.5;
const MOST_VALUE_EQUITY: f32 = 0.96;
/// Above this multiple of the usual bluffs, a style also bluffs where the base strategy never does.
const WILD_BLUFFS: f32 = 1.4;
/// How often it does so, for each multiple above that.
const WILD_BLUFF_FREQUENCY: f32 = 0.1;
const MOST_BLUFF_FREQUENCY: f32 = 0.9;

/// Multiples of the base strategy, except where a field says otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Personality {
    /// First raises before the flop.
    opens: f32,
    reraises: f32,
    /// The hands that are played at all.
    plays: f32,
    /// A further share of all hands, which limp or call when that is cheap.
    loose_calls: f32,
    /// Added to the equity that a value bet needs.
    value_caution: f32,
    /// How often a weak hand bets or raises.
    bluffs: f32,
    call_equity: f32,
    /// Two multiples of the usual bet, each used half the time.
    bet_sizes: [f32; 2],
}

impl Archetype {
    pub(crate) fn personality(self) -> Personality {
        match self {
            Self::Nit => Personality {
                opens: 0.55,
                reraises: 0.45,
                plays: 0.5,
                loose_calls: 0.0,
                value_caution: 0.06,
                bluffs: 0.3,
                call_equity: 1.35,
                bet_sizes: [0.9, 0.9],
            },
            Self::Tag => Personality {
                opens: 1.0,
                reraises: 1.0,
                plays: 0.95,
                loose_calls: 0.0,
                value_caution: 0.0,
                bluffs: 1.0,
                call_equity: 1.0,
                bet_sizes: [1.0, 1.0],
            },
            Self::Lag => Personality {
                opens: 1.6,
                reraises: 2.0,
                plays: 1.5,
                loose_calls: 0.03,
                value_caution: -0.04,
                bluffs: 1.45,
                call_equity: 0.9,
                bet_sizes: [1.0, 1.15],
            },
            Self::Maniac => Personality {
                opens: 2.5,
                reraises: 5.0,
                plays: 1.8,
                loose_calls: 0.3,
                value_caution: -0.24,
                bluffs: 2.4,
                call_equity: 0.45,
                bet_sizes: [0.45, 2.3],
            },
            Self::CallingStation => Personality {
                opens: 0.3,
                reraises: 0.3,
                plays: 1.0,
                loose_calls: 0.36,
                value_caution: 0.14,
                bluffs: 0.1,
                call_equity: 0.4,
                bet_sizes: [0.75, 0.75],
            },
            Self::LooseFish => Personality {
                opens: 0.75,
                reraises: 0.6,
                plays: 1.0,
                loose_calls: 0.28,
                value_caution: 0.04,
                bluffs: 0.6,
                call_equity: 0.7,
                bet_sizes: [0.6, 1.2],
            },
            Self::OldMan => Personality {
                opens: 0.17,
                reraises: 0.18,
                plays: 0.45,
                loose_calls: 0.0,
                value_caution: 0.14,
                bluffs: 0.05,
                call_equity: 1.25,
                bet_sizes: [0.45, 0.45],
            },
            Self::MonsterTag => Personality {
                opens: 1.12,
                reraises: 1.3,
                plays: 1.05,
                loose_calls: 0.0,
                value_caution: -0.02,
                bluffs: 1.2,
                call_equity: 1.0,
                bet_sizes: [1.15, 1.25],
            },
        }
    }
}

/// A multiple, moved away from 1 by a strength above 1 and towards it by one below.
pub(crate) fn exaggerated(factor: f32, strength: f32) -> f32 {
    if factor >= 1.0 {
        1.0 + (factor - 1.0) * strength
    } else {
        1.0 / (1.0 + (1.0 / factor - 1.0) * strength)
    }
}

impl Personality {
    /// `strength` is 1 for the archetype as described, more for a caricature, and less for a subtle player.
    pub(crate) fn apply_preflop(&self, plan: PreflopPlan, strength: f32) -> PreflopPlan {
        let raises = if plan.decision.spot.is_raised() { self.reraises } else { self.opens };
        let raise = plan.widths.raise * exaggerated(raises, strength);
        let cheapness = ((1.0 + CHEAP_CALL) / (1.0 + plan.call_cost)).min(1.0);
        let play =
            plan.widths.play * exaggerated(self.plays, strength) + self.loose_calls * strength * cheapness;
        // Only the passive styles limp in first.
        let may_call = plan.decision.spot != PreflopSpot::Open || self.opens < self.plays;
        PreflopPlan { widths: Shares { raise, play: if may_call { play } else { 0.0 } }, ..plan }
    }

    pub(crate) fn apply_postflop(&self, plan: PostflopPlan, strength: f32, dice: &mut Dice) -> PostflopPlan {
        let bluffs = exaggerated(self.bluffs, strength);
        let wild_bluffs = WILD_BLUFF_FREQUENCY * (bluffs - WILD_BLUFFS).max(0.0);
        let size = exaggerated(dice.pick(&self.bet_sizes), strength);
        PostflopPlan {
            equity: plan.equity,
            value_at: (plan.value_at + self.value_caution * strength).min(MOST_VALUE_EQUITY),
            call_at: plan.call_at * exaggerated(self.call_equity, strength),
            bluff_frequency: (plan.bluff_frequency * bluffs + wild_bluffs).min(MOST_BLUFF_FREQUENCY),
            value_size: plan.value_size * size,
            bluff_size: plan.bluff_size * size,
        }
    }
}
