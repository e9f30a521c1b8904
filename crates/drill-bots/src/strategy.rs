//! Layer 1, the base strategy. It says where a hand stands and where the lines between actions lie;
//! later layers move the lines and blur the hand.

mod estimate;
mod postflop;
mod preflop;
mod showdown;
pub(crate) mod stakes;
mod starting_hands;

use drill_core::{Dice, Street};
use drill_table::{Action, Chips, Legal, SeatView};
pub(crate) use estimate::Opponent;
pub(crate) use postflop::Postflop;
pub(crate) use preflop::Preflop;
pub(crate) use showdown::equity;
pub(crate) use starting_hands::place_by_merit;

/// How much care goes into a plan.
#[derive(Clone, Copy)]
pub(crate) struct Care<'a> {
    /// From 0, where every seat plays alike, to 1.
    pub(crate) position: f32,
    /// Hands to sample from the opponents' ranges.
    pub(crate) samples: usize,
    /// Deals of those hands against several opponents, where a deal costs about twice as much.
    pub(crate) multiway_deals: usize,
    /// What is believed of each seat. Any beyond the list plays by the book.
    pub(crate) opponents: &'a [Opponent],
}

impl Care<'_> {
    pub(crate) fn opponent(&self, seat: usize) -> Opponent {
        self.opponents.get(seat).copied().unwrap_or(Opponent::BY_THE_BOOK)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Plan {
    Preflop(Preflop),
    Postflop(Postflop),
}

/// An action, and how near it was to being another: from 0 for a toss-up to 1 for a plain case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    pub(crate) action: Action,
    pub(crate) clarity: f32,
}

impl Plan {
    pub(crate) fn base(view: &SeatView, legal: &Legal, care: Care, dice: &mut Dice) -> Self {
        match view.table.board().street() {
            Street::Preflop => Self::Preflop(Preflop::base(view, legal, care)),
            _ => Self::Postflop(Postflop::base(view, legal, care, dice)),
        }
    }

    /// `roll`, from 0 to 1, settles whether a possible bluff is made. The action is always legal.
    pub(crate) fn choose(&self, view: &SeatView, legal: &Legal, roll: f32) -> Choice {
        let Choice { action, clarity } = match self {
            Self::Preflop(plan) => plan.choose(),
            Self::Postflop(plan) => plan.choose(view, legal, roll),
        };
        Choice { action: fitted(action, view, legal), clarity }
    }
}

/// The nearest legal action. A raise of most of the effective stack might as well be all of it.
pub(crate) fn fitted(action: Action, view: &SeatView, legal: &Legal) -> Action {
    let stack = stakes::effective_stack(view);
    match legal.nearest(action) {
        Action::RaiseTo(total) if total > stack / 5 * 3 => legal.nearest(Action::RaiseTo(stack)),
        action => action,
    }
}

fn times(chips: Chips, factor: f32) -> Chips {
    (chips as f64 * f64::from(factor)).round() as Chips
}
