//! The base strategy after the flop: equity, draws and the price.

use drill_core::{Dice, Street};
use drill_eval::{Holding, Texture};
use drill_table::{Action, Legal, SeatView};

use super::stakes::{opponents, price};
use super::{PlanOptions, PlannedAction, equity, times};

const STRONG_DRAW_OUTS: usize = 8;
/// Under this equity a hand has too little showdown value to check: on the river, and before it.
const RIVER_AIR: f32 = 0.2;
const AIR: f32 = 0.35;
/// How often one opponent folds to a bet, by the book.
const USUAL_FOLDS: f32 = 0.5;
/// How much less equity a value bet needs for each further opponent, and for how many at most.
const LESS_PER_OPPONENT: f32 = 0.06;
const MOST_FURTHER_OPPONENTS: usize = 2;
/// Equity that a call needs beyond its price while there are bets to come, and what position does to that.
const CALL_MARGIN: f32 = 0.06;
const LESS_IN_POSITION: f32 = 0.02;
const MORE_OUT_OF_POSITION: f32 = 0.03;
/// Bets, as shares of the pot.
const DRY_FLOP_BET: f32 = 0.45;
const USUAL_BET: f32 = 0.7;
/// A hand is a plain case once its equity is this far from each threshold.
const CLEAR_MARGIN: f32 = 0.2;

#[derive(Clone, Copy, Debug)]
pub(crate) struct PostflopPlan {
    /// Against the opponents' estimated ranges.
    pub(crate) equity: f32,
    /// The equity from which to bet or raise for value.
    pub(crate) value_at: f32,
    /// The equity from which to call.
    pub(crate) call_at: f32,
    /// How often to bet or raise with less equity than that for value.
    pub(crate) bluff_frequency: f32,
    /// Both sizes are shares of the pot.
    pub(crate) value_size: f32,
    pub(crate) bluff_size: f32,
}

/// When to bet or raise against one opponent who plays by the book.
struct Aggression {
    value_at: f32,
    /// How often a hand with less equity bets or raises.
    bluffs: f32,
}

impl PostflopPlan {
    pub(crate) fn base(view: &SeatView, legal: &Legal, options: PlanOptions, dice: &mut Dice) -> Self {
        let table = view.table;
        let street = table.board().street();
        let others: Vec<_> = opponents(view).collect();
        let equity = equity(view, legal, options, dice);
        let outs = Holding::read(view.hand, table.board()).map_or(0, |holding| holding.draws.outs.len());
        let has_draw = outs >= STRONG_DRAW_OUTS;
        let is_last = others.iter().all(|&seat| seat < view.seat);
        let last_bet = table.moves().rfind(|action| action.kind.is_aggressive());
        let has_the_lead = last_bet.is_some_and(|action| action.seat == view.seat);
        let all_fold: f32 =
            others.iter().map(|&seat| options.tendencies_of(seat).folds * USUAL_FOLDS).product();
        let can_all_fold = others.iter().all(|&seat| table.seats()[seat].stack > 0);
        let faces_a_bet = legal.to_call > 0;

        let aggression = match street {
            Street::River if faces_a_bet => Aggression { value_at: 0.86, bluffs: 0.0 },
            _ if faces_a_bet && has_draw => Aggression { value_at: 0.78, bluffs: 0.15 },
            _ if faces_a_bet => Aggression { value_at: 0.78, bluffs: 0.0 },
            Street::River if equity < RIVER_AIR => Aggression { value_at: 0.7, bluffs: 0.3 },
            Street::River => Aggression { value_at: 0.7, bluffs: 0.0 },
            _ if has_draw => Aggression { value_at: 0.62, bluffs: 0.65 },
            Street::Flop if has_the_lead => Aggression { value_at: 0.6, bluffs: 0.6 },
            _ if equity < AIR && (is_last || has_the_lead) => Aggression { value_at: 0.64, bluffs: 0.35 },
            _ => Aggression { value_at: 0.64, bluffs: 0.08 },
        };
        // Equity is not all collected while there are bets to come, least of all out of position.
        let is_all_in_call = legal.to_call == table.seats()[view.seat].stack;
        let call_margin = if street == Street::River || !can_all_fold || is_all_in_call || has_draw {
            0.0
        } else if is_last {
            CALL_MARGIN - LESS_IN_POSITION * options.position_awareness
        } else {
            CALL_MARGIN + MORE_OUT_OF_POSITION * options.position_awareness
        };
        let is_dry_flop = street == Street::Flop && Texture::of(table.board().cards()) == Texture::Dry;
        let size = if is_dry_flop { DRY_FLOP_BET } else { USUAL_BET };
        let further_opponents = (others.len() - 1).min(MOST_FURTHER_OPPONENTS);
        Self {
            equity,
            value_at: aggression.value_at - LESS_PER_OPPONENT * further_opponents as f32,
            call_at: price(view, legal) + call_margin,
            bluff_frequency: if can_all_fold { aggression.bluffs * all_fold / USUAL_FOLDS } else { 0.0 },
            value_size: size,
            bluff_size: size,
        }
    }

    /// A bet or raise of this share of the pot.
    pub(crate) fn raise(view: &SeatView, legal: &Legal, size: f32) -> Action {
        Action::RaiseTo(view.table.highest_bet() + times(view.table.pot() + legal.to_call, size))
    }

    /// `roll`, from 0 to 1, settles whether a possible bluff is made.
    pub(crate) fn choose(&self, view: &SeatView, legal: &Legal, roll: f32) -> PlannedAction {
        let action = if self.equity >= self.value_at {
            Self::raise(view, legal, self.value_size)
        } else if roll < self.bluff_frequency && legal.raise.is_some() {
            Self::raise(view, legal, self.bluff_size)
        } else if self.equity >= self.call_at {
            Action::CheckOrCall
        } else {
            Action::Fold
        };
        let from_value = (self.equity - self.value_at).abs();
        let from_call = if legal.to_call > 0 { (self.equity - self.call_at).abs() } else { 1.0 };
        PlannedAction { action, clarity: (from_value.min(from_call) / CLEAR_MARGIN).min(1.0) }
    }
}
