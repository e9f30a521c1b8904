//! Eight numbers at a time, and the choice of instructions at run time.
//!
//! Every operation works lane by lane in a fixed order, so AVX2 changes the speed and never the result.

use std::array::from_fn;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

pub(crate) const WIDTH: usize = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(32))]
pub(crate) struct Lanes(pub(crate) [f32; WIDTH]);

impl Lanes {
    pub(crate) const ZERO: Self = Self([0.0; WIDTH]);

    #[inline(always)]
    pub(crate) fn all(value: f32) -> Self {
        Self([value; WIDTH])
    }

    /// `then` in the lanes where `self` is positive, and `otherwise` in the rest.
    #[inline(always)]
    pub(crate) fn if_positive(self, then: Self, otherwise: Self) -> Self {
        let mut chosen = otherwise;
        for lane in 0..WIDTH {
            chosen.0[lane] = if self.0[lane] > 0.0 { then.0[lane] } else { otherwise.0[lane] };
        }
        chosen
    }

    #[inline(always)]
    pub(crate) fn max(mut self, other: Self) -> Self {
        for lane in 0..WIDTH {
            self.0[lane] = if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] };
        }
        self
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for lane in 0..WIDTH {
                    self.0[lane] = self.0[lane].$method(other.0[lane]);
                }
                self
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

/// A row as one number for each hand.
pub(crate) fn flat(row: &[Lanes]) -> &[f32] {
    bytemuck::cast_slice(row)
}

pub(crate) fn flat_mut(row: &mut [Lanes]) -> &mut [f32] {
    bytemuck::cast_slice_mut(row)
}

pub(crate) type Square = [Lanes; WIDTH];

/// Work that is compiled once for each instruction set. `run` and all that it calls must be inlined.
pub(crate) trait Kernel {
    fn run(self, transpose: impl Fn(Square) -> Square + Copy);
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
        kernel.run(|square| from_fn(|row| Lanes(from_fn(|lane| square[lane].0[row]))));
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        __m256, _mm256_permute2f128_ps, _mm256_shuffle_ps, _mm256_unpackhi_ps, _mm256_unpacklo_ps,
    };

    use super::{Kernel, Square};

    #[target_feature(enable = "avx2")]
    pub(super) fn run(kernel: impl Kernel) {
        kernel.run(|square| transpose(square));
    }

    /// Transposes the two halves of four rows, each as a square of its own.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn quarters([a, b, c, d]: [__m256; 4]) -> [__m256; 4] {
        let (low, high) = (_mm256_unpacklo_ps(a, b), _mm256_unpackhi_ps(a, b));
        let (next_low, next_high) = (_mm256_unpacklo_ps(c, d), _mm256_unpackhi_ps(c, d));
        [
            _mm256_shuffle_ps::<0x44>(low, next_low),
            _mm256_shuffle_ps::<0xee>(low, next_low),
            _mm256_shuffle_ps::<0x44>(high, next_high),
            _mm256_shuffle_ps::<0xee>(high, next_high),
        ]
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn transpose(square: Square) -> Square {
        let [top, bottom]: [[__m256; 4]; 2] = bytemuck::must_cast(square);
        let (top, bottom) = (quarters(top), quarters(bottom));
        let mut halves = [top, bottom];
        for row in 0..4 {
            halves[0][row] = _mm256_permute2f128_ps::<0x20>(top[row], bottom[row]);
            halves[1][row] = _mm256_permute2f128_ps::<0x31>(top[row], bottom[row]);
        }
        bytemuck::must_cast(halves)
    }
}
