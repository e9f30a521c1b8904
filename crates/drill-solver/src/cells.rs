//! How a node's regrets and average strategy are held.
//!
//! A cell is one action for one block of hands. A node's cells lie block by block with the actions side by
//! side, so each walk reads memory in one stream.

use crate::lanes::Vector;

/// Keeps averages clear of zero, and of subnormal numbers, which are slow.
pub(crate) const LEAST_AVERAGE: f32 = 1.0 / (1_u32 << 30) as f32;

pub(crate) trait Cells<V> {
    fn part(&mut self, start: usize, len: usize) -> impl Cells<V>;
    fn regret(&self, cell: usize) -> V;
    fn set_regret(&mut self, cell: usize, regret: V);
    fn average(&self, cell: usize) -> V;
    fn set_average(&mut self, cell: usize, average: V);
}

/// The regret and the average, each as an `f32`.
pub(crate) struct Wide<'a, V> {
    pub(crate) regrets: &'a mut [V],
    pub(crate) averages: &'a mut [V],
}

impl<V: Vector> Cells<V> for Wide<'_, V> {
    #[inline(always)]
    fn part(&mut self, start: usize, len: usize) -> impl Cells<V> {
        Wide { regrets: &mut self.regrets[start..][..len], averages: &mut self.averages[start..][..len] }
    }

    #[inline(always)]
    fn regret(&self, cell: usize) -> V {
        self.regrets[cell]
    }

    #[inline(always)]
    fn set_regret(&mut self, cell: usize, regret: V) {
        self.regrets[cell] = regret;
    }

    #[inline(always)]
    fn average(&self, cell: usize) -> V {
        self.averages[cell]
    }

    #[inline(always)]
    fn set_average(&mut self, cell: usize, average: V) {
        self.averages[cell] = average;
    }
}

/// The regret and the average in 32 bits together. The upper half is that of the regret's `f32`. The lower is the average, with five
/// bits of exponent from [`LEAST_AVERAGE`] up and eleven of mantissa.
pub(crate) struct Compact<'a, V>(pub(crate) &'a mut [V]);

const LOWER_HALF: u32 = 0xffff;
/// The bits of an `f32`'s mantissa that an average does not keep.
const DROPPED_BITS: i32 = 12;

impl<V: Vector> Cells<V> for Compact<'_, V> {
    #[inline(always)]
    fn part(&mut self, start: usize, len: usize) -> impl Cells<V> {
        Compact(&mut self.0[start..][..len])
    }

    #[inline(always)]
    fn regret(&self, cell: usize) -> V {
        self.0[cell].and(!LOWER_HALF)
    }

    #[inline(always)]
    fn set_regret(&mut self, cell: usize, regret: V) {
        let rounded = regret.wrapping_add(LOWER_HALF / 2).and(!LOWER_HALF);
        self.0[cell] = self.0[cell].and(LOWER_HALF).or(rounded);
    }

    #[inline(always)]
    fn average(&self, cell: usize) -> V {
        self.0[cell].and(LOWER_HALF).shift_left::<DROPPED_BITS>().wrapping_add(LEAST_AVERAGE.to_bits())
    }

    #[inline(always)]
    fn set_average(&mut self, cell: usize, average: V) {
        const HALF_A_STEP: u32 = 1 << (DROPPED_BITS - 1);
        let rounded = average
            .wrapping_add(HALF_A_STEP.wrapping_sub(LEAST_AVERAGE.to_bits()))
            .shift_right::<DROPPED_BITS>();
        self.0[cell] = self.0[cell].and(!LOWER_HALF).or(rounded);
    }
}
