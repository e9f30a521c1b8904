//! Layer 1, the base strategy. It rates the hand and sets the thresholds between fold, call and raise.
//! Personality then moves the thresholds, and skill adds noise.

mod estimate;
mod postflop;
mod preflop;
mod ranked_chart;
mod showdown;
pub(crate) mod stakes;
mod starting_hands;

use drill_table::{Action, Chips, Legal, SeatView};
pub(crate) use estimate::{TENTHS, Tendencies, narrowing_by_size};
pub(crate) use postflop::PostflopPlan;
pub(crate) use preflop::PreflopPlan;
pub use ranked_chart::RankedCharts;
pub(crate) use ranked_chart::Shares;
pub(crate) use showdown::equity;
pub(crate) use starting_hands::percentile_by_merit;

/// A raise of more fifths of the effective stack than this might as well be all of it.
const MOST_FIFTHS_OF_STACK: Chips = 3;

#[derive(Clone, Copy)]
pub(crate) struct PlanOptions<'a> {
    pub(crate) charts: &'a RankedCharts,
    /// From 0, where every seat plays alike, to 1.
    pub(crate) position_awareness: f32,
    /// Hands to sample from the opponents' ranges.
    pub(crate) samples: usize,
    /// Deals of those hands against several opponents, where a deal costs about twice as much.
    pub(crate) multiway_deals: usize,
    /// What is believed of each seat. Any beyond the list plays by the book.
    pub(crate) tendencies: &'a [Tendencies],
}

impl PlanOptions<'_> {
    pub(crate) fn tendencies_of(&self, seat: usize) -> Tendencies {
        self.tendencies.get(seat).copied().unwrap_or(Tendencies::BY_THE_BOOK)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlannedAction {
    pub(crate) action: Action,
    /// How far the action was from being another: from 0 for a toss-up to 1 for a plain case.
    pub(crate) clarity: f32,
}

/// The nearest legal action, with a raise of most of the effective stack rounded up to all of it.
pub(crate) fn made_legal(action: Action, view: &SeatView, legal: &Legal) -> Action {
    let stack = stakes::effective_stack(view);
    match legal.nearest(action) {
        Action::RaiseTo(total) if total > stack / 5 * MOST_FIFTHS_OF_STACK => {
            legal.nearest(Action::RaiseTo(stack))
        }
        action => action,
    }
}

fn times(chips: Chips, factor: f32) -> Chips {
    (chips as f64 * f64::from(factor)).round() as Chips
}
