//! What the river's betting has usually gained each kind of hand.
//!
//! A hand that blocks the opponent's best earners loses less to the betting, and these say which those are.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::lanes::{Lanes, Vector};

/// Stands in for an opponent who never gets here, as a divisor.
pub(super) const LEAST_REACH: f32 = 1e-15;

/// For some lines, sums over the iterations that forget as the average strategy does.
pub(super) struct GainSums {
    by_kind: Vec<Lanes>,
    /// Of the opponent's reach.
    reach: Lanes,
}

impl GainSums {
    #[inline(always)]
    pub(super) fn add<V: Vector>(&mut self, kept: f32, gains: &[V], reach: V) {
        for (sum, &gain) in V::slice_mut(&mut self.by_kind).iter_mut().zip(gains) {
            *sum = *sum * V::all(kept) + gain;
        }
        self.reach = bytemuck::must_cast(V::of(self.reach) * V::all(kept) + reach);
    }

    /// Each kind's sum, and the factor that turns it into a gain against one hand.
    #[inline(always)]
    pub(super) fn read<V: Vector>(&self) -> (&[V], V) {
        (V::slice(&self.by_kind), V::all(1.0) / V::of(self.reach).max(V::all(LEAST_REACH)))
    }
}

/// One player's, for each of the turn's [`Lines`](super::lines::Lines).
pub(super) struct UsualGains(Mutex<Vec<GainSums>>);

impl UsualGains {
    pub(super) fn new(lines: usize, kinds: usize) -> Self {
        let sums = |_| GainSums { by_kind: vec![Lanes::ZERO; kinds], reach: Lanes::ZERO };
        Self(Mutex::new((0..lines).map(sums).collect()))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, Vec<GainSums>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
