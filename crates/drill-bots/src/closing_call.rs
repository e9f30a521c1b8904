//! A call that ends all betting, which equity and price settle.

use drill_eval::{Charts, Range, Sampling, equity, sampled_equity};
use drill_table::{Chips, SeatView};

use crate::LikelyRange;
use crate::strategy::stakes;

/// For three or more hands. The standard error is under a fifth of a point.
const SAMPLING: Sampling = Sampling { samples: 100_000, seed: 0 };

/// A call after which nobody can bet.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ClosingCall {
    /// What it costs.
    pub cost: Chips,
    /// The equity at which it breaks even.
    pub price: f32,
    /// Hero's share of all the chips that hero can win. Against one player it is exact.
    pub equity: f32,
    /// Each opponent's seat and range.
    pub rivals: Vec<(usize, LikelyRange)>,
}

impl ClosingCall {
    /// `None` where hero does not face such a call, or the ranges cannot be dealt together.
    pub fn of(view: &SeatView, charts: &Charts) -> Option<Self> {
        let table = view.table;
        let legal = table.legal().filter(|legal| legal.seat == view.seat && legal.to_call > 0)?;
        if stakes::stack_to_pot(view, &legal) > 0.0 || stakes::still_to_act(view, &legal) > 0 {
            return None;
        }
        let seats: Vec<_> = stakes::opponents(view).collect();
        let likely = |&seat: &usize| (seat, LikelyRange::of(table, seat, table.board().street(), charts));
        let rivals: Vec<_> = seats.iter().map(likely).collect();

        let mut share = 0.0;
        for pot in stakes::pots(view, &legal, &seats) {
            let own: Range = [(view.hand, 1.0)].into_iter().collect();
            let others = rivals.iter().filter(|(seat, _)| pot.rivals.contains(seat));
            let ranges: Vec<_> =
                [own].into_iter().chain(others.map(|(_, likely)| likely.range.clone())).collect();
            let found = match pot.rivals.len() {
                1 => equity(&ranges, table.board()),
                _ => sampled_equity(&ranges, table.board(), SAMPLING),
            };
            share += pot.share * found.ok()?.shares[0] as f32;
        }
        Some(Self { cost: legal.to_call, price: stakes::price(view, &legal), equity: share, rivals })
    }

    /// In chips, what the call wins on average over folding.
    pub fn gain(&self) -> f32 {
        self.cost as f32 * (self.equity / self.price - 1.0)
    }
}
