//! Eight numbers at a time, and the choice of instructions at run time.
//!
//! Every operation works lane by lane in a fixed order, so the instructions change the speed and never the result.
//! [`Lanes`] has those that the target always has, such as NEON on ARM and SSE2 on x86.

#[cfg(target_arch = "x86_64")]
mod avx2;

use std::array::from_fn;
use std::ops::{Add, AddAssign, Div, Mul, Sub};

use bytemuck::must_cast;
use wide::{f32x4, f32x8, u32x8};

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
    fn of(lanes: Lanes) -> Self {
        must_cast(lanes)
    }

    /// This many zeros, in a buffer that is kept for its room.
    #[inline(always)]
    fn zeros(buffer: &mut Vec<Lanes>, len: usize) -> &mut [Self] {
        buffer.clear();
        buffer.resize(len, Lanes::ZERO);
        Self::slice_mut(buffer)
    }

    /// The same, for numbers that will all be written before they are read.
    #[inline(always)]
    fn room(buffer: &mut Vec<Lanes>, len: usize) -> &mut [Self] {
        buffer.resize(len.max(buffer.len()), Lanes::ZERO);
        Self::slice_mut(&mut buffer[..len])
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
    fn numbers(self) -> f32x8 {
        must_cast(self)
    }

    #[inline(always)]
    fn bits(self) -> u32x8 {
        must_cast(self)
    }

    pub(crate) fn sum(self) -> f32 {
        let [a, b, c, d, e, f, g, h] = self.0;
        ((a + e) + (c + g)) + ((b + f) + (d + h))
    }
}

impl Vector for Lanes {
    #[inline(always)]
    fn all(value: f32) -> Self {
        Self([value; WIDTH])
    }

    #[inline(always)]
    fn if_positive(self, then: Self, otherwise: Self) -> Self {
        must_cast(self.numbers().simd_gt(f32x8::ZERO).select(then.numbers(), otherwise.numbers()))
    }

    /// By a comparison, since the processors' own maximums differ on the sign of zero.
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        must_cast(self.numbers().simd_gt(other.numbers()).select(self.numbers(), other.numbers()))
    }

    #[inline(always)]
    fn transpose(square: Square<Self>) -> Square<Self> {
        const HALF: usize = WIDTH / 2;
        let halves: [[f32x4; 2]; WIDTH] = must_cast(square);
        let mut turned = halves;
        for (rows, half) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let quarter = f32x4::transpose(from_fn(|row| halves[rows * HALF + row][half]));
            for (row, numbers) in quarter.into_iter().enumerate() {
                turned[half * HALF + row][rows] = numbers;
            }
        }
        must_cast(turned)
    }

    #[inline(always)]
    fn and(self, mask: u32) -> Self {
        must_cast(self.bits() & u32x8::splat(mask))
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        must_cast(self.bits() | other.bits())
    }

    #[inline(always)]
    fn wrapping_add(self, bits: u32) -> Self {
        must_cast(self.bits() + u32x8::splat(bits))
    }

    #[inline(always)]
    fn shift_left<const BITS: i32>(self) -> Self {
        must_cast(self.bits() << BITS)
    }

    #[inline(always)]
    fn shift_right<const BITS: i32>(self) -> Self {
        must_cast(self.bits() >> BITS)
    }
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                must_cast(self.numbers().$method(other.numbers()))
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

/// Turns up to [`WIDTH`] chosen rows so that each hand has a vector, with a row in each lane. Spare lanes repeat the last.
#[inline(always)]
pub(crate) fn read_squares<V: Vector>(rows: &[V], chosen: &[usize], squares: &mut [Square<V>]) {
    let blocks = squares.len();
    let rows: [&[V]; WIDTH] = from_fn(|lane| &rows[chosen[lane.min(chosen.len() - 1)] * blocks..][..blocks]);
    for (block, hands) in squares.iter_mut().enumerate() {
        let mut square = [V::zero(); WIDTH];
        for lane in 0..WIDTH {
            square[lane] = rows[lane][block];
        }
        *hands = V::transpose(square);
    }
}

/// The reverse: adds each lane of the hands' vectors to its chosen row.
#[inline(always)]
pub(crate) fn add_squares<V: Vector>(squares: &[Square<V>], chosen: &[usize], rows: &mut [V]) {
    for (block, &square) in squares.iter().enumerate() {
        for (&row, values) in chosen.iter().zip(V::transpose(square)) {
            rows[row * squares.len() + block] += values;
        }
    }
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
