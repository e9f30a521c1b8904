//! Showdowns and folds between buckets. A row runs from the weakest bucket.

use super::buckets::BUCKETS;
use crate::lanes::Vector;
use crate::tree::Batch;

#[inline(always)]
fn total<V: Vector>(row: &[V; BUCKETS]) -> V {
    // Summed by halves, few additions wait for another.
    let mut sums = *row;
    let mut len = BUCKETS;
    while len > 1 {
        len /= 2;
        for bucket in 0..len {
            let upper = sums[bucket + len];
            sums[bucket] += upper;
        }
    }
    sums[0]
}

/// Adds chips for the weight that each bucket meets, and for the weight that it beats less the weight that beats it.
#[inline(always)]
pub(super) fn pay<V: Vector>(
    reach: &[V; BUCKETS],
    by_meeting: f32,
    by_margin: f32,
    values: &mut [V; BUCKETS],
) {
    let for_the_weakest = total(reach) * V::all(by_meeting - by_margin);
    let mut weaker = V::zero();
    for (value, &tied) in values.iter_mut().zip(reach) {
        let no_stronger = weaker + tied;
        *value += for_the_weakest + (weaker + no_stronger) * V::all(by_margin);
        weaker = no_stronger;
    }
}

#[inline(always)]
pub(super) fn settle<V: Vector>(batch: &Batch, reach: &[[V; BUCKETS]], values: &mut [[V; BUCKETS]]) {
    for payoff in &batch.by_meeting {
        let chips = total(&reach[batch.rows[payoff.lane]]) * V::all(payoff.chips);
        for value in &mut values[payoff.own_row] {
            *value += chips;
        }
    }
    for payoff in &batch.by_margin {
        pay(&reach[batch.rows[payoff.lane]], 0.0, payoff.chips, &mut values[payoff.own_row]);
    }
}
