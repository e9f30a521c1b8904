//! What a record shows of the rake, the prizes and the bounties.

use drill_table::{Bounties, PrizePool, Rake};
use serde::Deserialize;

use crate::History;
use crate::history::POKERNOW;

/// In percent of the pot: what sites usually take, and the least and most that count as a rate. A smaller share is a
/// cap at work, and a larger one holds a fee for a jackpot.
const USUAL_RAKE: f32 = 5.0;
const LEAST_RATE: f32 = 3.0;
const HIGHEST_RATE: f32 = 7.0;
const RATE_STEP: f32 = 0.25;
/// Sites cap the rake at about this much money, or at the smallest stakes at about this many big blinds.
const USUAL_CAP_IN_MONEY: f32 = 3.0;
const USUAL_CAP_IN_BIG_BLINDS: f32 = 10.0;
/// In chips. A rake that is this near the usual one differs only by rounding.
const ROUNDING: f32 = 1.0;

/// The parts of a tournament's buy-in, without its fee, in its money.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(from = "[f64; 2]")]
pub struct BuyIn {
    pub for_prizes: f64,
    pub for_bounties: f64,
}

impl From<[f64; 2]> for BuyIn {
    fn from([for_prizes, for_bounties]: [f64; 2]) -> Self {
        Self { for_prizes, for_bounties }
    }
}

impl History {
    /// The rake of a cash game, by what this hand paid. A hand that saw no flop shows none, and gets the usual one.
    fn rake(&self) -> Option<Rake> {
        let table = self.hand.table();
        let money_in_a_chip = f64::from(self.amount(1)) as f32;
        let in_big_blinds = USUAL_CAP_IN_BIG_BLINDS * table.setup().min_bet as f32;
        let cap = self
            .currency
            .as_ref()
            .map_or(in_big_blinds, |_| in_big_blinds.min(USUAL_CAP_IN_MONEY / money_in_a_chip));
        let usual = Rake::new(USUAL_RAKE, Some(cap.round()));
        let taken = table.rake() as f32;
        let shows_its_rake = !table.board().cards().is_empty() && self.has_own_settlements();
        if !shows_its_rake || (taken - usual.of(table.total_pot())).abs() <= ROUNDING {
            return Some(usual);
        }
        let rate = (100.0 * taken / table.total_pot() as f32 / RATE_STEP).round() * RATE_STEP;
        (taken > 0.0).then(|| match rate < LEAST_RATE {
            true => Rake::new(USUAL_RAKE, Some(taken)),
            false => Rake::new(rate.min(HIGHEST_RATE), Some(cap.max(taken).round())),
        })
    }

    /// Puts them in the hand's setup.
    pub(crate) fn with_stakes(mut self) -> Self {
        let mut stakes = self.hand.table().setup().clone();
        let has_antes = stakes.antes.iter().any(|&ante| ante > 0);
        if !self.is_tournament && (self.currency.is_some() || self.site.is_some()) {
            stakes.rake = self.rake().filter(|_| self.site.as_deref() != Some(POKERNOW));
        } else if (self.is_tournament || has_antes) && !self.is_spin {
            stakes.prizes = PrizePool::Unknown { is_satellite: self.is_satellite };
        }
        stakes.bounties = match self.has_bounties {
            Some(true) => Bounties::OfUnknownSize,
            None if self.is_tournament && self.site.is_some() => Bounties::Unstated,
            _ => Bounties::None,
        };
        self.hand.play_for(&stakes);
        self
    }
}
