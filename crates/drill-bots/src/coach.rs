//! A suggestion during a hand, from what hero can see.

mod exploit;
mod postflop;
mod preflop;
mod reason;
#[cfg(test)]
mod tests;

use drill_core::{ActionKind, Dice, Street};
use drill_table::{Action, Chips, Legal, SeatView};
use reason::Why;
use serde::{Deserialize, Serialize};

use crate::Read;
use crate::strategy::{Care, Opponent, stakes};

/// A read less sure than this is not acted on.
const LEAST_CONFIDENCE: f32 = 50.0;
/// Enough for a standard error under one point. The estimate of the ranges is the larger error.
const SAMPLES: usize = 6000;
/// Within this much equity of the line between them, a call and a fold are both reasonable.
const CLOSE_CALL: f32 = 0.03;

/// What the coach would do, and why. It is a rule of thumb over estimates, not a solver's answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// A legal action.
    pub action: Action,
    /// The action in words, such as `Raise to 7.5 BB`.
    pub text: String,
    /// Why.
    pub reason: String,
    /// An estimate of hero's equity against the opponents' estimated ranges, where any has acted or a
    /// call would end the betting. With side pots it is hero's share of all the chips that hero can win.
    pub equity: Option<f32>,
    /// The equity at which a call breaks even.
    pub price: Option<f32>,
    /// How to play against the main opponent, where there is a read.
    pub exploit: Option<String>,
    /// Whether another action is about as good.
    pub is_close: bool,
}

/// A decision before it is put in words.
struct Verdict {
    action: Action,
    why: Why,
    equity: Option<f32>,
    /// Legal actions that are also reasonable. It may repeat one, or hold the action itself.
    alternatives: Vec<Action>,
}

/// Both a call and a fold, where the equity is near what a call needs.
fn close_calls(equity: f32, needed: f32) -> Vec<Action> {
    if (equity - needed).abs() < CLOSE_CALL { vec![Action::Fold, Action::CheckOrCall] } else { Vec::new() }
}

pub(crate) fn kind(action: Action, legal: &Legal, view: &SeatView) -> ActionKind {
    match action {
        Action::Fold => ActionKind::Fold,
        Action::CheckOrCall if legal.to_call == 0 => ActionKind::Check,
        Action::CheckOrCall => ActionKind::Call,
        Action::RaiseTo(_) if view.table.highest_bet() == 0 => ActionKind::Bet,
        Action::RaiseTo(_) => ActionKind::Raise,
    }
}

pub(crate) fn label(action: Action, legal: &Legal, view: &SeatView) -> String {
    let bb = |chips: Chips| view.table.in_big_blinds(chips);
    match (action, kind(action, legal, view)) {
        (Action::RaiseTo(total), ActionKind::Bet) => format!("Bet {}", bb(total)),
        (Action::RaiseTo(total), _) => format!("Raise to {}", bb(total)),
        (_, ActionKind::Call) => format!("Call {}", bb(legal.to_call)),
        (_, ActionKind::Check) => "Check".to_owned(),
        _ => "Fold".to_owned(),
    }
}

/// The opponent whose bet hero faces. A blind is no bet.
fn bettor(view: &SeatView) -> Option<usize> {
    let street = view.table.board().street();
    let bet = view.table.moves().rfind(|action| action.street == street && action.kind.is_aggressive());
    bet.map(|action| action.seat)
}

/// The bettor, or else the opponent with chips who raised last, or who acted last.
fn main_opponent(view: &SeatView) -> Option<usize> {
    let can_bet =
        |seat: usize| view.table.seats()[seat].stack > 0 && stakes::opponents(view).any(|it| it == seat);
    let mut moves = view.table.moves().filter(|action| can_bet(action.seat));
    let latest = moves.clone().rfind(|action| action.kind.is_aggressive()).or(moves.next_back());
    bettor(view).or(latest.map(|action| action.seat))
}

fn trusted(reads: &[Option<Read>], seat: usize) -> Option<Read> {
    reads.get(seat).copied().flatten().filter(|read| read.confidence >= LEAST_CONFIDENCE)
}

/// The coach's suggestion, given a read or none for each seat. `None` when it is not hero's turn.
/// The same view and reads give the same advice.
pub fn advise(view: &SeatView, reads: &[Option<Read>]) -> Option<Advice> {
    advice_and_alternatives(view, reads).map(|(advice, _)| advice)
}

/// The suggestion, and the other actions that the coach finds reasonable.
pub(crate) fn advice_and_alternatives(
    view: &SeatView,
    reads: &[Option<Read>],
) -> Option<(Advice, Vec<Action>)> {
    let legal = view.table.legal().filter(|legal| legal.seat == view.seat)?;
    let opponents: Vec<_> = (0..view.table.seats().len())
        .map(|seat| trusted(reads, seat).map_or(Opponent::BY_THE_BOOK, |read| read.family.opponent()))
        .collect();
    let care = Care { position: 1.0, samples: SAMPLES, multiway_deals: SAMPLES, opponents: &opponents };
    let decide =
        if view.table.board().street() == Street::Preflop { preflop::decide } else { postflop::decide };
    let mut verdict = decide(view, &legal, care, &mut Dice::new(0));
    let mut seen = vec![verdict.action];
    verdict.alternatives.retain(|&action| {
        let is_new = !seen.contains(&action);
        seen.push(action);
        is_new
    });

    let exploit = |seat| Some(exploit::tell(view, seat, trusted(reads, seat)?, &verdict));
    let advice = Advice {
        action: verdict.action,
        text: label(verdict.action, &legal, view),
        reason: reason::tell(view, &legal, &verdict),
        equity: verdict.equity,
        price: (legal.to_call > 0).then(|| stakes::price(view, &legal)),
        exploit: main_opponent(view).and_then(exploit),
        is_close: !verdict.alternatives.is_empty(),
    };
    Some((advice, verdict.alternatives))
}
