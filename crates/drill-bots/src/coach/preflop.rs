//! The coach before the flop: the charts, unless the stacks make it a matter of price.

use drill_core::{ActionKind, Dice};
use drill_eval::{PreflopSpot, Shortfall};
use drill_table::{Action, Legal, SeatView};

use super::recommendation::{Alternative, Reason, Recommendation, call_and_fold};
use crate::strategy::stakes::{self, bettor, effective_stack};
use crate::strategy::{PlanOptions, PreflopPlan, Shares, equity, made_legal, percentile_by_merit};

/// Equity that a call needs beyond its price for each player who is still to act.
const MARGIN_FOR_A_PLAYER: f32 = 0.02;
/// Equity beyond the price that makes a call of a raise worth its later bets, whatever the chart says.
const MARGIN_FOR_LATER_BETS: f32 = 0.15;
/// With less than this many pots behind, there is too little play left for the charts to apply.
const SHALLOW: f32 = 1.0;
/// In big blinds, the stack under which the blinds are worth going all-in for with more hands.
const DESPERATE: f32 = 8.0;
/// The share of the hands that would play on at 100 BB which go all-in over a raise with a short stack.
const RESHOVES: f32 = 0.75;
/// Multiples of the widths at which the action that results is still reasonable.
const NEAR_WIDTHS: [f32; 2] = [0.85, 1.15];
/// The chart's own frequencies hold against a bet of up to this multiple of the one that it assumes.
const LARGEST_CHARTED_BET: f32 = 1.6;
/// The share of all hands that are too good to just call a raise with.
const PREMIUM: f32 = 0.03;
/// Equity against a raiser with which going all-in is reasonable, whatever the chart says.
const FAVOURITE: f32 = 0.55;

pub(super) fn decide(
    view: &SeatView,
    legal: &Legal,
    options: PlanOptions,
    dice: &mut Dice,
) -> Recommendation {
    let is_closing = stakes::is_closing(view, legal);
    let plan = PreflopPlan::base(view, legal, options);
    let has_company = plan.decision.spot != PreflopSpot::Open;
    let equity = (is_closing || has_company).then(|| equity(view, legal, options, dice));
    let charted = by_chart(view, legal, plan, options, equity);
    let Some(equity) = equity.filter(|_| legal.to_call > 0) else { return charted };

    let price = stakes::price(view, legal);
    let by_price = |margin: f32| Recommendation {
        action: if equity >= price + margin { Action::CheckOrCall } else { Action::Fold },
        reason: Reason::Price,
        equity: Some(equity),
        alternatives: call_and_fold(equity, price + margin, price),
    };
    if is_closing {
        return by_price(0.0);
    }
    let Some(raiser) = bettor(view) else { return charted };
    let pots_behind = stakes::stack_to_pot(view, legal);
    let for_players = MARGIN_FOR_A_PLAYER * stakes::still_to_act(view, legal) as f32;
    if view.table.seats()[raiser].stack == 0 || pots_behind < SHALLOW {
        let mut priced = by_price(for_players + MARGIN_FOR_A_PLAYER * pots_behind.min(1.0));
        let is_worth_a_call = priced.action == Action::CheckOrCall;
        if is_worth_a_call && matches!(charted.action, Action::RaiseTo(_)) {
            return Recommendation {
                alternatives: vec![Alternative::as_good(Action::CheckOrCall)],
                ..charted
            };
        }
        if is_worth_a_call && pots_behind < SHALLOW {
            let all_in = legal.nearest(Action::RaiseTo(effective_stack(view)));
            priced.alternatives.push(Alternative::as_good(all_in));
        }
        return priced;
    }
    let cheap = by_price(for_players + MARGIN_FOR_LATER_BETS);
    match charted.action {
        Action::Fold if cheap.action == Action::CheckOrCall => {
            Recommendation { alternatives: Vec::new(), ..cheap }
        }
        Action::CheckOrCall if equity < price => by_price(0.0),
        _ => charted,
    }
}

fn by_chart(
    view: &SeatView,
    legal: &Legal,
    mut plan: PreflopPlan,
    options: PlanOptions,
    equity: Option<f32>,
) -> Recommendation {
    if let Some(raiser) = bettor(view) {
        // A wider raiser is played back at more widely, though not in full proportion.
        plan.widths = plan.widths.times(options.tendencies_of(raiser).raises.sqrt());
    }
    let raise = made_legal(Action::RaiseTo(plan.raise_to), view, legal);
    let is_jam = matches!(raise, Action::RaiseTo(total) if total >= effective_stack(view));
    if is_jam {
        jam_or_fold(view, legal, &mut plan);
    }
    let choose = |factor: f32| {
        let moved = PreflopPlan { widths: plan.widths.times(factor), ..plan };
        made_legal(moved.choose().action, view, legal)
    };
    let action = choose(1.0);

    let mut alternatives = NEAR_WIDTHS.map(choose).map(Alternative::as_good).to_vec();
    if !is_jam && plan.bet_to_charted <= LARGEST_CHARTED_BET {
        let chart = options.charts.chart(&plan.decision);
        let charted = |kind, action| Alternative {
            action: legal.nearest(action),
            shortfall: Shortfall::unmeasured().frequency(chart.frequency(view.hand.class(), kind)),
        };
        alternatives.push(charted(ActionKind::Fold, Action::Fold));
        alternatives.push(charted(ActionKind::Call, Action::CheckOrCall));
        alternatives.push(charted(ActionKind::Raise, raise));
    }
    if plan.decision.spot.is_raised() {
        let is_premium = percentile_by_merit(view.hand.class()) <= PREMIUM;
        if matches!(action, Action::RaiseTo(_)) && plan.percentiles.play < plan.widths.play && !is_premium {
            alternatives.push(Alternative::as_good(Action::CheckOrCall));
        }
        if is_jam && equity >= Some(FAVOURITE) {
            alternatives.push(Alternative::as_good(raise));
        }
    }
    let widths = Shares { play: plan.widths.play.max(plan.widths.raise), ..plan.widths };
    Recommendation { action, reason: Reason::Chart(widths.map(|width| width.min(1.0))), equity, alternatives }
}

/// An all-in is made with the hands that do best when called, and leaves no room for speculative calls.
fn jam_or_fold(view: &SeatView, legal: &Legal, plan: &mut PreflopPlan) {
    let depth = effective_stack(view) as f32 / view.table.setup().min_bet as f32;
    let urgency = (DESPERATE / depth).max(1.0).sqrt();
    let Shares { raise, play } = plan.widths;
    let is_last = stakes::still_to_act(view, legal) == 0;
    plan.widths = match plan.decision.spot {
        spot if !spot.is_raised() => Shares { raise: raise * urgency, play: 0.0 },
        PreflopSpot::FacingOpen | PreflopSpot::Squeeze | PreflopSpot::FacingIsolation if !is_last => {
            Shares { raise: raise.max(play * RESHOVES) * urgency, play: 0.0 }
        }
        _ => Shares { raise: raise * urgency, play },
    };
    plan.percentiles.raise = percentile_by_merit(view.hand.class());
}
