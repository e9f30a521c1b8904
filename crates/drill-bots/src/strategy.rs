//! Layer 1, the base strategy. It says where a hand stands and where the lines between actions lie;
//! later layers move the lines and blur the hand.

mod estimate;
mod postflop;
mod preflop;
mod starting_hands;

use drill_core::{Dice, Street};
use drill_table::{Action, Chips, Legal, SeatView};
pub(crate) use estimate::{Opponent, equity};
pub(crate) use postflop::Postflop;
pub(crate) use preflop::Preflop;

/// How much care goes into a plan.
#[derive(Clone, Copy)]
pub(crate) struct Care<'a> {
    /// From 0, where every seat plays alike, to 1.
    pub(crate) position: f32,
    /// Hands to sample from each opponent's range.
    pub(crate) samples: usize,
    /// What is believed of each seat. Any beyond the list plays by the book.
    pub(crate) opponents: &'a [Opponent],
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
        let action = match (legal.nearest(action), legal.raise) {
            // A raise of most of the stack might as well be all of it.
            (Action::RaiseTo(total), Some((_, most))) if total > most / 5 * 3 => Action::RaiseTo(most),
            (action, _) => action,
        };
        Choice { action, clarity }
    }
}

fn times(chips: Chips, factor: f32) -> Chips {
    (chips as f64 * f64::from(factor)).round() as Chips
}

/// The equity at which a call breaks even. Chips that hero cannot match are left out of the pot.
pub(crate) fn price(view: &SeatView, legal: &Legal) -> f32 {
    let matched = view.table.seats()[view.seat].bet + legal.to_call;
    let unmatched: Chips = view.table.seats().iter().map(|seat| seat.bet.saturating_sub(matched)).sum();
    legal.to_call as f32 / (view.table.pot() - unmatched + legal.to_call).max(1) as f32
}
