//! [`Vector`] in AVX2, which is chosen at run time.
//!
//! SAFETY: every `unsafe` block here calls only AVX2 instructions. `Avx2` is private to this module and is
//! named only by [`run`], which needs a processor that has them.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

use super::{Kernel, Square, Vector};

#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
struct Avx2(__m256);

#[target_feature(enable = "avx2")]
pub(super) fn run(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

macro_rules! instructions {
    ($($name:ident $method:ident $instruction:ident),*) => {$(
        impl $name for Avx2 {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    )*};
}
instructions!(Add add _mm256_add_ps, Sub sub _mm256_sub_ps, Mul mul _mm256_mul_ps, Div div _mm256_div_ps);

impl AddAssign for Avx2 {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Avx2 {
    #[inline(always)]
    fn bits(self) -> __m256i {
        bytemuck::must_cast(self)
    }
}

/// Transposes the two halves of four rows, each as a square of its own.
#[inline(always)]
fn quarters([a, b, c, d]: [__m256; 4]) -> [__m256; 4] {
    unsafe {
        let low = _mm256_unpacklo_ps(a, b);
        let high = _mm256_unpackhi_ps(a, b);
        let next_low = _mm256_unpacklo_ps(c, d);
        let next_high = _mm256_unpackhi_ps(c, d);
        [
            _mm256_shuffle_ps::<0x44>(low, next_low),
            _mm256_shuffle_ps::<0xee>(low, next_low),
            _mm256_shuffle_ps::<0x44>(high, next_high),
            _mm256_shuffle_ps::<0xee>(high, next_high),
        ]
    }
}

impl Vector for Avx2 {
    #[inline(always)]
    fn all(value: f32) -> Self {
        Self(unsafe { _mm256_set1_ps(value) })
    }

    #[inline(always)]
    fn if_positive(self, then: Self, otherwise: Self) -> Self {
        Self(unsafe {
            _mm256_blendv_ps(otherwise.0, then.0, _mm256_cmp_ps::<_CMP_GT_OQ>(self.0, Self::zero().0))
        })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn transpose(square: Square<Self>) -> Square<Self> {
        let [top, bottom]: [[__m256; 4]; 2] = bytemuck::must_cast(square);
        let top = quarters(top);
        let bottom = quarters(bottom);
        let mut halves = [top, bottom];
        for row in 0..top.len() {
            halves[0][row] = unsafe { _mm256_permute2f128_ps::<0x20>(top[row], bottom[row]) };
            halves[1][row] = unsafe { _mm256_permute2f128_ps::<0x31>(top[row], bottom[row]) };
        }
        bytemuck::must_cast(halves)
    }

    #[inline(always)]
    fn and(self, mask: u32) -> Self {
        Self(unsafe { _mm256_and_ps(self.0, Self::all(f32::from_bits(mask)).0) })
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(unsafe { _mm256_or_ps(self.0, other.0) })
    }

    #[inline(always)]
    fn wrapping_add(self, bits: u32) -> Self {
        bytemuck::must_cast(unsafe { _mm256_add_epi32(self.bits(), _mm256_set1_epi32(bits.cast_signed())) })
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        bytemuck::must_cast(unsafe { _mm256_slli_epi32::<BITS>(self.bits()) })
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        bytemuck::must_cast(unsafe { _mm256_srli_epi32::<BITS>(self.bits()) })
    }
}
