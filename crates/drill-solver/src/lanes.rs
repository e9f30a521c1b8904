//! Eight numbers at a time, and the choice of instructions at run time.
//!
//! Every operation works lane by lane in a fixed order, so AVX2 changes the speed and never the result.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::array::from_fn;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

pub(crate) const WIDTH: usize = 8;

/// Eight numbers as they are stored, and as portable code works on them.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub(crate) [f32; WIDTH]);

pub(crate) type Square<V> = [V; WIDTH];

/// [`Lanes`] in some instruction set.
pub(crate) trait Vector:
    bytemuck::Pod + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self> + AddAssign
{
    fn all(value: f32) -> Self;
    /// `then` in the lanes where `self` is positive, and `otherwise` in the rest.
    fn if_positive(self, then: Self, otherwise: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn transpose(square: Square<Self>) -> Square<Self>;

    // These treat each lane's bits as a `u32`.
    fn and(self, mask: u32) -> Self;
    fn or(self, other: Self) -> Self;
    fn wrapping_add(self, bits: u32) -> Self;
    fn shift_left<const BITS: i32>(self) -> Self;
    fn shift_right<const BITS: i32>(self) -> Self;

    #[inline(always)]
    fn zero() -> Self {
        Self::zeroed()
    }

    #[inline(always)]
    fn slice(row: &[Lanes]) -> &[Self] {
        bytemuck::must_cast_slice(row)
    }

    #[inline(always)]
    fn slice_mut(row: &mut [Lanes]) -> &mut [Self] {
        bytemuck::must_cast_slice_mut(row)
    }
}

impl Lanes {
    pub(crate) const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn map_bits(self, map: impl Fn(u32) -> u32) -> Self {
        self.zip(self, |number, _| f32::from_bits(map(number.to_bits())))
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn all(value: f32) -> Self {
        Self([value; WIDTH])
    }

    #[inline(always)]
    fn if_positive(self, then: Self, otherwise: Self) -> Self {
        let mut chosen = otherwise;
        for lane in 0..WIDTH {
            chosen.0[lane] = if self.0[lane] > 0.0 { then.0[lane] } else { otherwise.0[lane] };
        }
        chosen
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        self.zip(other, |one, other| if one > other { one } else { other })
    }

    #[inline(always)]
    fn transpose(square: Square<Self>) -> Square<Self> {
        from_fn(|row| Self(from_fn(|lane| square[lane].0[row])))
    }

    #[inline(always)]
    fn and(self, mask: u32) -> Self {
        self.map_bits(|bits| bits & mask)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self.zip(other, |one, other| f32::from_bits(one.to_bits() | other.to_bits()))
    }

    #[inline(always)]
    fn wrapping_add(self, more: u32) -> Self {
        self.map_bits(|bits| bits.wrapping_add(more))
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        self.map_bits(|bits| bits << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        self.map_bits(|bits| bits >> BITS)
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $name::$method)
            }
        }
    )*};
}
lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// A row with a number for each of these hands, and zeros to fill its last block.
pub(crate) fn row_of<Hand>(hands: &[Hand], number: impl Fn(&Hand) -> f32) -> Vec<Lanes> {
    let mut row = vec![Lanes::ZERO; hands.len().div_ceil(WIDTH)];
    for (slot, hand) in flat_mut(&mut row).iter_mut().zip(hands) {
        *slot = number(hand);
    }
    row
}

/// A row as one number for each hand.
pub(crate) fn flat(row: &[Lanes]) -> &[f32] {
    bytemuck::cast_slice(row)
}

pub(crate) fn flat_mut(row: &mut [Lanes]) -> &mut [f32] {
    bytemuck::cast_slice_mut(row)
}

/// Work that is compiled once for each instruction set. `run` and all that it calls must be inlined.
pub(crate) trait Kernel {
    fn run<V: Vector>(self);
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Instructions {
    /// True only where the processor has been seen to support it.
    avx2: bool,
}

impl Instructions {
    pub(crate) const PORTABLE: Self = Self { avx2: false };

    pub(crate) fn best() -> Self {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            return Self { avx2: true };
        }
        Self::PORTABLE
    }

    pub(crate) fn run(self, kernel: impl Kernel) {
        if self.avx2 {
            // SAFETY: `avx2` is set only by `best`, after the processor has reported AVX2.
            #[cfg(target_arch = "x86_64")]
            #[allow(unsafe_code)]
            return unsafe { avx2::run(kernel) };
        }
        kernel.run::<Lanes>();
    }
}
