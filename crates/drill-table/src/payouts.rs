//! The prizes of a tournament.

const LEAST_PRIZE: f64 = 0.000_001;
const MOST_PRIZE: f64 = 1e15;

/// Why some amounts are no tournament's prizes. Places are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PayoutsError {
    #[error("the prize for place {0} must be from {LEAST_PRIZE} to {MOST_PRIZE:e}")]
    OutOfRange(usize),
    #[error("the payouts rise: place {0} pays more than place {before}; list them from first place down", before = .0 - 1)]
    Rising(usize),
    #[error("the payouts have no prize")]
    NoPrize,
}

/// The prizes from first place down, in any one unit.
#[derive(Clone, Debug, PartialEq)]
pub struct Payouts(Vec<f64>);

impl Payouts {
    pub fn new(mut prizes: Vec<f64>) -> Result<Self, PayoutsError> {
        let is_absurd = |prize: &f64| *prize != 0.0 && !(LEAST_PRIZE..=MOST_PRIZE).contains(prize);
        if let Some(index) = prizes.iter().position(is_absurd) {
            return Err(PayoutsError::OutOfRange(index + 1));
        }
        if let Some((_, place)) = prizes.windows(2).zip(2..).find(|(pair, _)| pair[1] > pair[0]) {
            return Err(PayoutsError::Rising(place));
        }
        prizes.retain(|&prize| prize > 0.0);
        if prizes.is_empty() { Err(PayoutsError::NoPrize) } else { Ok(Self(prizes)) }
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
