//! Settles with each opponent's hands counted apart, so that a pair's weight is the product of two heads-up sums.

use super::Settling;
use super::endings::Term;
use crate::lanes::Vector;
use crate::showdown::Sums;

#[inline(always)]
pub(super) fn settle<V: Vector>(settling: &Settling, values: &mut [V], sums: &mut [Sums; 2]) {
    let Settling { hands, showdowns, player, endings, reach, .. } = *settling;
    let blocks = hands[player].weights.len();
    for batch in &endings.apart {
        for (side, other) in player.others().into_iter().enumerate() {
            showdowns.pairs[player][side].measure(
                &batch.rows[side],
                batch.finest[side],
                V::slice(reach[side]),
                hands[other].weights.len(),
                &mut sums[side],
            );
        }
        for &Term { own_row, lanes, measures, chips } in &batch.terms {
            let next = &V::slice(sums[0].of(measures[0]))[lanes[0] * blocks..][..blocks];
            let last = &V::slice(sums[1].of(measures[1]))[lanes[1] * blocks..][..blocks];
            for (value, (&next, &last)) in
                values[own_row * blocks..][..blocks].iter_mut().zip(next.iter().zip(last))
            {
                *value += V::all(chips) * next * last;
            }
        }
    }
}
