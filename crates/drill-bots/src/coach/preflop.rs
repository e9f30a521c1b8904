//! The coach before the flop: the charts, unless the stacks make it a matter of price.

use drill_core::{ActionKind, Dice};
use drill_eval::PreflopSpot;
use drill_table::{Action, Legal, SeatView};

use super::{Verdict, Why, bettor, close_calls};
use crate::strategy::stakes::{self, effective_stack};
use crate::strategy::{Care, Preflop, equity, fitted, place_by_merit};

/// Equity that a call needs beyond its price for each player who can still wake up with a hand.
const MARGIN_FOR_A_PLAYER: f32 = 0.02;
/// Equity beyond the price that makes a call of a raise worth its later bets, whatever the chart says.
const MARGIN_FOR_LATER_BETS: f32 = 0.15;
/// With less than this many pots behind, there is too little play left for the charts to apply.
const SHALLOW: f32 = 1.0;
/// In big blinds, the stack under which the blinds are worth going all-in for with more hands.
const DESPERATE: f32 = 8.0;
/// The share of the hands that would play on at 100 BB which go all-in over a raise with a short stack.
const RESHOVES: f32 = 0.75;
/// How far a line between actions may move, as a multiple, with the action that results still reasonable.
const NEAR_THE_LINE: [f32; 2] = [0.85, 1.15];
/// An action that the chart takes this often is reasonable.
const MIXED: f32 = 0.2;
/// The share of hands that raise when only the small blind has limped, which no chart covers.
const OVER_A_BLINDS_LIMP: f32 = 0.35;
/// The share of all hands that are too good to just call a raise with.
const PREMIUM: f32 = 0.03;
/// Equity against a raiser with which going all-in is reasonable, whatever the chart says.
const FAVOURITE: f32 = 0.55;

pub(super) fn decide(view: &SeatView, legal: &Legal, care: Care, dice: &mut Dice) -> Verdict {
    let is_closing = stakes::is_closing(view, legal);
    let has_company = view.table.moves().any(|action| action.kind != ActionKind::Fold);
    let equity = (is_closing || has_company).then(|| equity(view, legal, care, dice));
    let charted = by_chart(view, legal, care, equity);
    let Some(equity) = equity.filter(|_| legal.to_call > 0) else { return charted };

    let price = stakes::price(view, legal);
    let by_price = |margin: f32| Verdict {
        action: if equity >= price + margin { Action::CheckOrCall } else { Action::Fold },
        why: Why::Price,
        equity: Some(equity),
        alternatives: close_calls(equity, price + margin),
    };
    if is_closing {
        return by_price(0.0);
    }
    let Some(raiser) = bettor(view) else { return charted };
    let behind = stakes::stack_to_pot(view, legal);
    let for_players = MARGIN_FOR_A_PLAYER * stakes::still_to_act(view, legal) as f32;
    let is_raising = matches!(charted.action, Action::RaiseTo(_));
    if view.table.seats()[raiser].stack == 0 || behind < SHALLOW {
        let priced = by_price(for_players + MARGIN_FOR_A_PLAYER * behind.min(1.0));
        return match priced.action {
            Action::CheckOrCall if is_raising => {
                Verdict { alternatives: vec![Action::CheckOrCall], ..charted }
            }
            Action::CheckOrCall if behind < SHALLOW => {
                let all_in = legal.nearest(Action::RaiseTo(effective_stack(view)));
                Verdict { alternatives: [priced.alternatives, vec![all_in]].concat(), ..priced }
            }
            _ => priced,
        };
    }
    let cheap = by_price(for_players + MARGIN_FOR_LATER_BETS);
    match charted.action {
        Action::Fold if cheap.action == Action::CheckOrCall => Verdict { alternatives: Vec::new(), ..cheap },
        Action::CheckOrCall if equity < price => by_price(0.0),
        _ => charted,
    }
}

fn by_chart(view: &SeatView, legal: &Legal, care: Care, equity: Option<f32>) -> Verdict {
    let mut plan = Preflop::base(view, legal, care);
    if let Some(raiser) = bettor(view) {
        // A wider raiser is played back at more widely, though not in full proportion.
        plan.widths = plan.widths.map(|width| width * care.opponent(raiser).widths[0].sqrt());
    }
    let is_blind_battle = |limper| limper == 0 || view.table.seats().len() == 2;
    if plan.spot == PreflopSpot::Isolate && stakes::opponents(view).all(is_blind_battle) {
        plan.widths[0] = plan.widths[0].max(OVER_A_BLINDS_LIMP);
    }
    let raise = fitted(Action::RaiseTo(plan.raise_to), view, legal);
    let is_jam = matches!(raise, Action::RaiseTo(total) if total >= effective_stack(view));
    if is_jam {
        jam_or_fold(view, legal, &mut plan);
    }
    let choose = |factor: f32| {
        let moved = Preflop { widths: plan.widths.map(|width| width * factor), ..plan };
        fitted(moved.choose().action, view, legal)
    };
    let mut alternatives = NEAR_THE_LINE.map(choose).to_vec();
    if !is_jam {
        let passive = if legal.to_call > 0 { ActionKind::Call } else { ActionKind::Check };
        let kinds =
            [(ActionKind::Fold, Action::Fold), (passive, Action::CheckOrCall), (ActionKind::Raise, raise)];
        let frequency = |kind| plan.chart.frequency(view.hand.class(), kind);
        let mixed = kinds.into_iter().filter(|&(kind, _)| (MIXED..=1.0 - MIXED).contains(&frequency(kind)));
        alternatives.extend(mixed.map(|(_, action)| legal.nearest(action)));
    }
    if bettor(view).is_some() {
        let reraises = matches!(choose(1.0), Action::RaiseTo(_));
        let could_call = plan.places[1] < plan.widths[1] && place_by_merit(view.hand.class()) > PREMIUM;
        alternatives.extend((reraises && could_call).then_some(Action::CheckOrCall));
        alternatives.extend((is_jam && equity >= Some(FAVOURITE)).then_some(raise));
    }
    let [raises, plays] = plan.widths.map(|width| width.min(1.0));
    Verdict {
        action: choose(1.0),
        why: Why::Chart { raises, plays: plays.max(raises) },
        equity,
        alternatives,
    }
}

/// An all-in is made with the hands that do best when called, and leaves no room for speculative calls.
fn jam_or_fold(view: &SeatView, legal: &Legal, plan: &mut Preflop) {
    let depth = effective_stack(view) as f32 / view.table.setup().min_bet as f32;
    let urgency = (DESPERATE / depth).max(1.0).sqrt();
    let [raises, plays] = plan.widths;
    let is_last = stakes::still_to_act(view, legal) == 0;
    let (jams, plays) = match plan.spot {
        PreflopSpot::Open => (plays * urgency, 0.0),
        PreflopSpot::Isolate => (raises * urgency, 0.0),
        PreflopSpot::FacingOpen | PreflopSpot::Squeeze if !is_last => {
            (raises.max(plays * RESHOVES) * urgency, 0.0)
        }
        _ => (raises * urgency, plays),
    };
    plan.widths = [jams, plays];
    plan.places[0] = place_by_merit(view.hand.class());
}
