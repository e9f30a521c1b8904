//! The prizes of a tournament.

use crate::amount::check_positive;
use crate::{Amount, Error};

/// Leaves room for percentages that have been rounded up.
const MOST_PERCENT: f64 = 101.0;

/// The prizes from first place down, in any one unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Payouts(Vec<f64>);

impl Payouts {
    /// # Errors
    /// When there is no prize, one is negative, or a place pays more than the one before it.
    pub fn new(mut prizes: Vec<f64>) -> Result<Self, Error> {
        for (&prize, place) in prizes.iter().zip(1..).filter(|&(&prize, _)| prize != 0.0) {
            check_positive(prize, || format!("the prize for place {place}"))?;
        }
        if let Some((_, place)) = prizes.windows(2).zip(2..).find(|(pair, _)| pair[1] > pair[0]) {
            return Err(Error::RisingPayouts(place));
        }
        prizes.retain(|&prize| prize > 0.0);
        if prizes.is_empty() { Err(Error::NoPrize) } else { Ok(Self(prizes)) }
    }

    /// Reads prizes as people type them, all in one unit.
    ///
    /// # Errors
    /// As [`Payouts::new`], or when one is unreadable or percentages come to over 100.
    pub fn read(texts: &[impl AsRef<str>]) -> Result<Self, Error> {
        let payouts = Self::new(Amount::read_alike(texts, "a prize")?)?;
        let total: f64 = payouts.0.iter().sum();
        let is_in_percent = texts.first().is_some_and(|text| text.as_ref().contains('%'));
        if is_in_percent && total > MOST_PERCENT { Err(Error::OverpaidPrizes(total)) } else { Ok(payouts) }
    }

    /// Whether each of this many players wins the same, so that nothing is at stake.
    pub fn are_alike_for(&self, players: usize) -> bool {
        players.checked_sub(1).and_then(|last| self.0.get(last)) == self.0.first()
    }

    /// The prizes that this many players can still win. Those for lower places have been paid.
    pub fn left_for(&self, players: usize) -> &[f64] {
        &self.0[..players.min(self.0.len())]
    }
}
