//! A suggestion during a hand, from what hero can see.

mod exploit;
mod postflop;
mod preflop;
mod reason;
pub(crate) mod recommendation;
#[cfg(test)]
mod tests;

use drill_core::{Dice, Street};
use drill_table::{Action, SeatView};
use recommendation::{Alternative, heros_label};
use serde::Serialize;

use crate::strategy::{PlanOptions, Tendencies, stakes};
use crate::{RankedCharts, Read};

/// A read less sure than this is not acted on.
pub(crate) const LEAST_CONFIDENCE: f32 = 50.0;
/// Enough for a standard error under one point. The estimate of the ranges is the larger error.
const SAMPLES: usize = 6000;

/// What the coach would do, and why. It is a rule of thumb over estimates, not a solver's answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    pub action: Action,
    /// The action in words, such as `Raise to 7.5 BB`.
    pub text: String,
    pub reason: String,
    /// An estimate of hero's equity against the opponents' estimated ranges, where any has acted or a
    /// call would end the betting. With side pots it is hero's share of all the chips that hero can win.
    pub equity: Option<f32>,
    /// The equity at which a call breaks even.
    pub price: Option<f32>,
    /// How to play against the main opponent, where there is a read.
    pub exploit: Option<String>,
    pub is_close: bool,
}

/// The bettor, or else the opponent with chips who raised last, or who acted last.
fn main_opponent(view: &SeatView) -> Option<usize> {
    let can_bet =
        |seat: usize| view.table.seats()[seat].stack > 0 && stakes::opponents(view).any(|it| it == seat);
    let mut moves = view.table.moves().filter(|action| can_bet(action.seat));
    let latest = moves.clone().rfind(|action| action.kind.is_aggressive()).or(moves.next_back());
    stakes::bettor(view).or(latest.map(|action| action.seat))
}

fn trusted(reads: &[Option<Read>], seat: usize) -> Option<Read> {
    reads.get(seat).copied().flatten().filter(|read| read.confidence >= LEAST_CONFIDENCE)
}

/// The coach's suggestion, given a read or none for each seat. `None` when it is not hero's turn.
/// The same view, reads and charts give the same advice.
///
/// ```
/// use drill_bots::{RankedCharts, advise};
/// use drill_core::{Deck, Dice};
/// use drill_table::{Hand, Setup};
///
/// let charts = RankedCharts::new(drill_eval::Charts::builtin().clone());
/// let mut hand = Hand::new(Setup::new(5, 10, vec![1000; 3]))?;
/// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
/// let button = hand.view(2).expect("the cards are dealt");
/// let advice = advise(&button, &[], &charts).expect("the button acts first");
/// assert!(advice.reason.contains("By our charts"));
/// hand.act(advice.action)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn advise(view: &SeatView, reads: &[Option<Read>], charts: &RankedCharts) -> Option<Advice> {
    advice_and_alternatives(view, reads, charts).map(|(advice, _)| advice)
}

pub(crate) fn advice_and_alternatives(
    view: &SeatView,
    reads: &[Option<Read>],
    charts: &RankedCharts,
) -> Option<(Advice, Vec<Alternative>)> {
    let legal = view.table.legal().filter(|legal| legal.seat == view.seat)?;
    let tendencies: Vec<_> = (0..view.table.seats().len())
        .map(|seat| trusted(reads, seat).map_or(Tendencies::BY_THE_BOOK, |read| read.family.tendencies()))
        .collect();
    let options = PlanOptions {
        charts,
        position_awareness: 1.0,
        samples: SAMPLES,
        multiway_deals: SAMPLES,
        tendencies: &tendencies,
    };
    let decide =
        if view.table.board().street() == Street::Preflop { preflop::decide } else { postflop::decide };
    let recommendation = decide(view, &legal, options, &mut Dice::new(0));

    let exploit = |seat| Some(exploit::explain(view, seat, trusted(reads, seat)?, &recommendation));
    let advice = Advice {
        action: recommendation.action,
        text: heros_label(view, recommendation.action),
        reason: reason::explain(view, &legal, &recommendation),
        equity: recommendation.equity,
        price: (legal.to_call > 0).then(|| stakes::price(view, &legal)),
        exploit: main_opponent(view).and_then(exploit),
        is_close: !recommendation.also_reasonable().is_empty(),
    };
    Some((advice, recommendation.alternatives))
}
