//! The coach after the flop: the base strategy, with value bets and bluffs only where the hand supports them.

use drill_core::{Dice, Street};
use drill_eval::{HandCategory, Holding, Shortfall};
use drill_table::{Action, Legal, SeatView};

use super::recommendation::{Alternative, EQUITY_ERROR, Reason, Recommendation, call_and_fold};
use crate::strategy::stakes::{self, effective_stack};
use crate::strategy::{PlanOptions, PostflopPlan, made_legal};

/// An opponent who folds less than this multiple of the usual is not bluffed.
const STICKY: f32 = 0.6;
/// Against such opponents, how much less equity a value bet needs, and its share of the pot.
const THINNER: f32 = 0.05;
const BIGGER: f32 = 0.9;
/// Within this much equity of the line for a value bet, both sides of it are reasonable.
const CLOSE_VALUE: f32 = 0.06;
/// The equity from which a kicker to the board's own two pair or better is worth a value bet.
const WINNING_KICKER: f32 = 0.85;
/// A bluff that the base strategy makes this often is advised, and one made this often is reasonable.
const USUAL_BLUFF: f32 = 0.5;
const FAIR_BLUFF: f32 = 0.15;
/// A bet of less than this share of the pot hardly matters.
const TOKEN_BET: f32 = 0.1;

pub(super) fn decide(
    view: &SeatView,
    legal: &Legal,
    options: PlanOptions,
    dice: &mut Dice,
) -> Recommendation {
    let holding = Holding::read(view.hand, view.table.board()).expect("the flop is dealt");
    let plan = adjusted(PostflopPlan::base(view, legal, options, dice), view, legal, options);
    let equity = plan.equity;
    let faces_a_bet = legal.to_call > 0;
    let has_draw = holding.draws.is_strong();
    let has_value_hand = !holding.is_unpaired()
        || holding.strength.category() >= HandCategory::TwoPair && equity >= WINNING_KICKER;
    let raise = |size| made_legal(PostflopPlan::raise(view, legal, size), view, legal);
    let for_value = raise(plan.value_size);
    let as_bluff = raise(plan.bluff_size);
    let is_all_in = matches!(as_bluff, Action::RaiseTo(total) if total >= effective_stack(view));
    let bluff = if legal.raise.is_none() || is_all_in && !has_draw { 0.0 } else { plan.bluff_frequency };
    let has_value = |slack: f32| legal.raise.is_some() && has_value_hand && equity + slack >= plan.value_at;

    let reason = if has_value(0.0) {
        Reason::Value
    } else if bluff > USUAL_BLUFF && has_draw {
        Reason::SemiBluff { outs: holding.draws.outs.len() }
    } else if bluff > USUAL_BLUFF {
        Reason::ContinuationBet
    } else if faces_a_bet {
        Reason::Price
    } else if has_value_hand {
        Reason::TooThin
    } else {
        Reason::NoPair
    };
    let action = match reason {
        Reason::Value => for_value,
        Reason::SemiBluff { .. } | Reason::ContinuationBet => as_bluff,
        Reason::Price if equity < plan.call_at => Action::Fold,
        _ => Action::CheckOrCall,
    };

    let price = stakes::price(view, legal);
    // The estimate compares a call only with a fold, so it gives no loss where the coach raises.
    let mut alternatives =
        if matches!(reason, Reason::Price) { call_and_fold(equity, plan.call_at, price) } else { Vec::new() };
    if faces_a_bet && !holding.draws.outs.is_empty() && equity + EQUITY_ERROR > price {
        // A draw that hits can win more than is in the pot.
        alternatives.push(Alternative::as_good(Action::CheckOrCall));
    }
    if has_value(CLOSE_VALUE) {
        alternatives.push(Alternative::as_good(for_value));
    } else if bluff >= FAIR_BLUFF && (has_draw || !has_value_hand) {
        alternatives
            .push(Alternative { action: as_bluff, shortfall: Shortfall::unmeasured().frequency(bluff) });
    }
    let can_wait = view.table.board().street() < Street::River && (faces_a_bet || can_be_checked_to(view));
    let is_token = !faces_a_bet && stakes::stack_to_pot(view, legal) < TOKEN_BET;
    if matches!(action, Action::RaiseTo(_)) && (can_wait || is_token || !has_value(-CLOSE_VALUE)) {
        alternatives.push(Alternative::as_good(Action::CheckOrCall));
    }
    Recommendation { action, reason, equity: Some(equity), alternatives }
}

/// The plan, moved for opponents who do not fold and for stacks that leave little to bet.
fn adjusted(mut plan: PostflopPlan, view: &SeatView, legal: &Legal, options: PlanOptions) -> PostflopPlan {
    let can_call = |&seat: &usize| view.table.seats()[seat].stack > 0;
    if stakes::opponents(view).filter(can_call).any(|seat| options.tendencies_of(seat).folds < STICKY) {
        plan.bluff_frequency = 0.0;
        if legal.to_call == 0 {
            plan.value_at -= THINNER;
            plan.value_size = BIGGER;
        }
    }
    let price = stakes::price(view, legal);
    plan.call_at = price + (plan.call_at - price) * stakes::stack_to_pot(view, legal).min(1.0);
    plan
}

/// Whether an opponent could still bet after a check.
fn can_be_checked_to(view: &SeatView) -> bool {
    stakes::opponents(view).any(|seat| seat > view.seat && view.table.seats()[seat].stack > 0)
}
