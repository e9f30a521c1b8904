//! Showdowns and folds between buckets. A row runs from the weakest bucket.

use super::buckets::BUCKETS;
use crate::lanes::Vector;
use crate::showdown::Measure;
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

/// What a game of three pays for the pairs of opposing hands that are met, and for the margins against them.
#[derive(Clone, Copy)]
pub(super) struct Chips<T> {
    pub(super) by_meeting: T,
    pub(super) by_next: T,
    pub(super) by_last: T,
    /// For the product of the two margins.
    pub(super) by_both: T,
}

impl Chips<f32> {
    /// One chip for the margin against the next opponent, and the same against the last.
    pub(super) const FOR_MARGINS: [Self; 2] = [
        Self { by_meeting: 0.0, by_next: 1.0, by_last: 0.0, by_both: 0.0 },
        Self { by_meeting: 0.0, by_next: 0.0, by_last: 1.0, by_both: 0.0 },
    ];
}

impl<T> Chips<T> {
    #[inline(always)]
    pub(super) fn by(chips: impl Fn([Measure; 2]) -> T) -> Self {
        use Measure::{Margin, Met};
        Self {
            by_meeting: chips([Met, Met]),
            by_next: chips([Margin, Met]),
            by_last: chips([Met, Margin]),
            by_both: chips([Margin, Margin]),
        }
    }

    #[inline(always)]
    pub(super) fn map<U>(self, change: impl Fn(T) -> U) -> Chips<U> {
        Chips {
            by_meeting: change(self.by_meeting),
            by_next: change(self.by_next),
            by_last: change(self.by_last),
            by_both: change(self.by_both),
        }
    }
}

/// Adds the chips against two opponents. The hands of one bucket count as being in a random order.
#[inline(always)]
pub(super) fn pay_among_three<V: Vector>(
    [next, last]: [&[V; BUCKETS]; 2],
    chips: Chips<f32>,
    values: &mut [V; BUCKETS],
) {
    /// Of three hands in a random order, the mean product of one's margins against the other two.
    const WITHIN_A_BUCKET: f32 = 1.0 / 3.0;
    let all_next = total(next);
    let all_last = total(last);
    let for_meeting = V::all(chips.by_meeting) * all_next * all_last;
    if chips.by_next == 0.0 && chips.by_last == 0.0 && chips.by_both == 0.0 {
        return values.iter_mut().for_each(|value| *value += for_meeting);
    }
    let by_next = V::all(chips.by_next) * all_last;
    let by_last = V::all(chips.by_last) * all_next;
    // The margins of a hand that is just under each bucket.
    let mut below_next = V::zero() - all_next;
    let mut below_last = V::zero() - all_last;
    for (value, (&next, &last)) in values.iter_mut().zip(next.iter().zip(last)) {
        let margin_next = below_next + next;
        let margin_last = below_last + last;
        let both = margin_next * margin_last + V::all(WITHIN_A_BUCKET) * next * last;
        *value += for_meeting + by_next * margin_next + by_last * margin_last + V::all(chips.by_both) * both;
        below_next = margin_next + next;
        below_last = margin_last + last;
    }
}
