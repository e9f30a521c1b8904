//! The base strategy after the flop: equity, draws and the price.

use drill_core::{Dice, Street};
use drill_eval::{Holding, Texture};
use drill_table::{Action, Legal, SeatView};

use super::stakes::{opponents, price};
use super::{Care, Choice, equity, times};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Postflop {
    /// Against the opponents' estimated ranges.
    pub(crate) equity: f32,
    /// The equity from which to bet or raise for value.
    pub(crate) value_at: f32,
    /// The equity from which to call.
    pub(crate) call_at: f32,
    /// How often to bet or raise with less.
    pub(crate) bluff: f32,
    /// Shares of the pot, for value and for a bluff.
    pub(crate) sizes: [f32; 2],
}

impl Postflop {
    pub(crate) fn base(view: &SeatView, legal: &Legal, care: Care, dice: &mut Dice) -> Self {
        let (table, street) = (view.table, view.table.board().street());
        let others: Vec<_> = opponents(view).collect();
        let equity = equity(view, legal, care, dice);
        let outs = Holding::read(view.hand, table.board()).map_or(0, |holding| holding.draws.outs.len());
        let is_last = others.iter().all(|&seat| seat < view.seat);
        let has_the_lead = table
            .moves()
            .rfind(|action| action.kind.is_aggressive())
            .is_some_and(|action| action.seat == view.seat);
        let folds: f32 = others.iter().map(|&seat| care.opponent(seat).folds * 0.5).product::<f32>() * 2.0;
        let can_fold_anyone = others.iter().all(|&seat| table.seats()[seat].stack > 0);

        let (value_at, bluff) = match (legal.to_call > 0, street) {
            (true, Street::River) => (0.86, 0.0),
            (true, _) => (0.78, if outs >= 8 { 0.15 } else { 0.0 }),
            (false, Street::River) => (0.7, if equity < 0.2 { 0.3 } else { 0.0 }),
            (false, _) if outs >= 8 => (0.62, 0.65),
            (false, Street::Flop) if has_the_lead => (0.6, 0.6),
            (false, _) => (0.64, if equity < 0.35 && (is_last || has_the_lead) { 0.35 } else { 0.08 }),
        };
        // Equity is not all collected while there are bets to come, least of all out of position.
        let shortfall = match street {
            _ if street == Street::River
                || !can_fold_anyone
                || legal.to_call == table.seats()[view.seat].stack =>
            {
                0.0
            }
            _ if outs >= 8 => 0.0,
            _ if is_last => 0.06 - 0.02 * care.position,
            _ => 0.06 + 0.03 * care.position,
        };
        let size = if street == Street::Flop && Texture::of(table.board().cards()) == Texture::Dry {
            0.45
        } else {
            0.7
        };
        Self {
            equity,
            value_at: value_at - 0.06 * (others.len() - 1).min(2) as f32,
            call_at: price(view, legal) + shortfall,
            bluff: if can_fold_anyone { bluff * folds } else { 0.0 },
            sizes: [size; 2],
        }
    }

    /// A bet or raise of this share of the pot.
    pub(crate) fn raise(view: &SeatView, legal: &Legal, size: f32) -> Action {
        Action::RaiseTo(view.table.highest_bet() + times(view.table.pot() + legal.to_call, size))
    }

    pub(super) fn choose(&self, view: &SeatView, legal: &Legal, roll: f32) -> Choice {
        let raise = |size| Self::raise(view, legal, size);
        let action = match () {
            () if self.equity >= self.value_at => raise(self.sizes[0]),
            () if roll < self.bluff && legal.raise.is_some() => raise(self.sizes[1]),
            () if self.equity >= self.call_at => Action::CheckOrCall,
            () => Action::Fold,
        };
        let to_call = if legal.to_call > 0 { (self.equity - self.call_at).abs() } else { 1.0 };
        Choice { action, clarity: (5.0 * to_call.min((self.equity - self.value_at).abs())).min(1.0) }
    }
}
