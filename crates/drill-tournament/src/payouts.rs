//! The prizes of a tournament.

use crate::Error;
use crate::amount::check_positive;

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

    /// The prizes that this many players can still win. Those for lower places have been paid.
    pub fn left_for(&self, players: usize) -> &[f64] {
        &self.0[..players.min(self.0.len())]
    }
}
