//! A call that ends all betting, which equity and price settle.

use drill_eval::{Range, Sampling, equity, sampled_equity};
use drill_preflop::RangeSource;
use drill_table::{Chips, SeatView};

use crate::LikelyRange;
use crate::strategy::stakes;

/// For three or more hands. The standard error is under a fifth of a point.
const SAMPLING: Sampling = Sampling { samples: 100_000, seed: 0 };

/// A call after which nobody can bet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClosingCall {
    pub cost: Chips,
    /// The equity at which it breaks even.
    pub price: f32,
    /// Hero's share of all the chips that hero can win. Against one player it is exact.
    pub equity: f32,
    /// Each opponent's seat and range.
    pub rivals: Vec<(usize, LikelyRange)>,
}

impl ClosingCall {
    /// Whether it is hero's turn, and a call would end all betting.
    pub fn is_faced(view: &SeatView) -> bool {
        let legal = view.table.legal().filter(|legal| legal.seat == view.seat && legal.to_call > 0);
        legal.is_some_and(|legal| {
            stakes::stack_to_pot(view, &legal) == 0.0 && stakes::still_to_act(view, &legal) == 0
        })
    }

    /// `None` where hero does not face such a call, or has no ranges that can be dealt together.
    pub fn of(view: &SeatView, source: &dyn RangeSource) -> Option<Self> {
        let table = view.table;
        let legal = table.legal().filter(|_| Self::is_faced(view))?;
        let seats: Vec<_> = stakes::opponents(view).collect();
        let likely =
            |&seat: &usize| Some((seat, LikelyRange::of(table, seat, table.board().street(), source).ok()?));
        let rivals: Vec<_> = seats.iter().map(likely).collect::<Option<_>>()?;

        let ranges: Vec<_> = rivals.iter().map(|(_, likely)| likely.range.clone()).collect();
        let equity = Self::equity_against(view, &ranges)?;
        Some(Self { cost: legal.to_call, price: stakes::price(view, &legal), equity, rivals })
    }

    /// The same call's equity against other ranges, one for each of the rivals.
    pub fn equity_against(view: &SeatView, ranges: &[Range]) -> Option<f32> {
        let table = view.table;
        let seats: Vec<_> = stakes::opponents(view).collect();
        let mut share = 0.0;
        for pot in stakes::pots(view, &table.legal()?, &seats) {
            let others = seats.iter().zip(ranges).filter(|(seat, _)| pot.rivals.contains(seat));
            let ranges: Vec<_> =
                [view.hand.into()].into_iter().chain(others.map(|(_, it)| it.clone())).collect();
            let found = match pot.rivals.len() {
                1 => equity(&ranges, table.board()),
                _ => sampled_equity(&ranges, table.board(), SAMPLING),
            };
            share += pot.share * found.ok()?.shares[0] as f32;
        }
        Some(share)
    }
}
