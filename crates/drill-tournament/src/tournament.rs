//! A table at which each player moves all-in or folds.

use crate::amount::{check_positive, check_stacks};
use crate::pots::{Finisher, Pots};
use crate::{Equilibrium, Error, Payouts, solve};

pub(crate) const MOST_SEATS: usize = 9;
pub(crate) const MOST_CALLERS: usize = 2;
/// Deals in the largest sample of three-way showdowns at a full table.
const USUAL_DEALS: u32 = 60_000;
const MOST_DEALS: u32 = 10_000_000;
const FEWEST_DEALS: u32 = 1000;

/// Who pays an ante, and how many chips.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ante {
    /// Every player, before the blinds.
    Each(f64),
    /// The big blind alone, from what is left after the blind.
    BigBlind(f64),
}

/// A game of push/fold. The first player into the pot is all-in, and so is each caller.
///
/// ```
/// use drill_tournament::{Ante, Payouts, Tournament};
///
/// let mut bubble = Tournament::new(vec![6500.0, 3500.0, 2700.0, 800.0], 150.0, 300.0);
/// bubble.ante = Ante::Each(25.0);
/// bubble.payouts = Some(Payouts::new(vec![50.0, 30.0, 20.0])?);
/// bubble.max_callers = 1;
/// // With a short stack about to bust, the second stack can hardly call the largest.
/// assert!(bubble.solve()?.decision(1, &[0]).is_some_and(|call| call.percent < 2.0));
/// # Ok::<(), drill_tournament::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tournament {
    /// Chips before posting, in the order of acting. The last two seats are the blinds.
    pub stacks: Vec<f64>,
    /// In chips. It may be 0.
    pub small_blind: f64,
    /// In chips.
    pub big_blind: f64,
    /// The ante.
    pub ante: Ante,
    /// With payouts, these players are all who are left, and they play for ICM equity. Otherwise they play for chips.
    pub payouts: Option<Payouts>,
    /// How many may call a jam before the rest fold: 1, or by default 2.
    pub max_callers: usize,
    /// Deals in the largest sample of three-way showdowns at a full table, from 1,000 to 10,000,000. A shorter table
    /// has fewer showdowns, and takes more deals.
    pub deals: u32,
}

impl Tournament {
    /// For chips, with no ante.
    pub fn new(stacks: Vec<f64>, small_blind: f64, big_blind: f64) -> Self {
        Self {
            stacks,
            small_blind,
            big_blind,
            ante: Ante::Each(0.0),
            payouts: None,
            max_callers: MOST_CALLERS,
            deals: USUAL_DEALS,
        }
    }

    /// Finds an equilibrium. The same game always gives the same bits.
    ///
    /// # Errors
    /// When there are not 2 to 9 seats, an amount is out of range, or the blinds leave no decision.
    pub fn solve(&self) -> Result<Equilibrium, Error> {
        self.check()?;
        solve::solve(self, self.deals.clamp(FEWEST_DEALS, MOST_DEALS))
    }

    fn check(&self) -> Result<(), Error> {
        if !(2..=MOST_SEATS).contains(&self.stacks.len()) {
            return Err(Error::Seats(self.stacks.len()));
        }
        check_stacks(&self.stacks)?;
        check_positive(self.big_blind, || "the big blind".to_owned())?;
        let (Ante::Each(ante) | Ante::BigBlind(ante)) = self.ante;
        for (amount, name) in [(self.small_blind, "the small blind"), (ante, "the ante")] {
            if amount != 0.0 {
                check_positive(amount, || name.to_owned())?;
            }
        }
        if self.small_blind > self.big_blind {
            return Err(Error::Blinds);
        }
        if !(1..=MOST_CALLERS).contains(&self.max_callers) {
            return Err(Error::Callers(self.max_callers));
        }
        Ok(())
    }

    /// The equity at which this seat's call of a lone jam breaks even, in prizes where there are any. It takes
    /// everyone else to fold, and leaves ties out. `None` where a win is worth no more than a loss.
    pub fn price(&self, seat: usize, jammer: usize) -> Option<f64> {
        let pots = Pots::new(self);
        let showdown =
            |rank| pots.worth(&[Finisher { seat, rank }, Finisher { seat: jammer, rank: 1 }])[seat];
        let folded = pots.worth(&[Finisher { seat: jammer, rank: 1 }])[seat];
        let won = showdown(2);
        let lost = showdown(0);
        (won > lost).then(|| (folded - lost) / (won - lost))
    }

    /// A big blind in the unit of the gains: 1, or with payouts its share of all the chips, in percent.
    pub fn big_blind_worth(&self) -> f64 {
        match self.payouts {
            Some(_) => 100.0 * self.big_blind / self.stacks.iter().sum::<f64>(),
            None => 1.0,
        }
    }
}
