//! A number for each class of hand.

use std::ops::{Add, AddAssign, Index, IndexMut, Mul, Sub};
use std::sync::LazyLock;

use drill_eval::HandClass;

const LANES: usize = 8;
/// The classes, rounded up to whole vectors. The spare numbers mean nothing, and have no combos.
const LEN: usize = HandClass::COUNT.next_multiple_of(LANES);

pub(super) static COMBOS: LazyLock<Row> =
    LazyLock::new(|| Row::by_class(|class| class.combos().count() as f32));

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(16))]
pub(super) struct Row([f32; LEN]);

impl Row {
    pub(super) const LEN: usize = LEN;
    pub(super) const ZERO: Self = Self::all(0.0);

    pub(super) const fn all(number: f32) -> Self {
        Self([number; LEN])
    }

    pub(super) fn by_class(number: impl FnMut(HandClass) -> f32) -> Self {
        HandClass::all().map(number).collect()
    }

    pub(super) fn classes(&self) -> &[f32] {
        &self.0[..HandClass::COUNT]
    }

    pub(super) fn classes_mut(&mut self) -> &mut [f32] {
        &mut self.0[..HandClass::COUNT]
    }

    #[inline]
    pub(super) fn map(mut self, change: impl Fn(f32) -> f32) -> Self {
        self.0.iter_mut().for_each(|number| *number = change(*number));
        self
    }

    #[inline]
    pub(super) fn zip(mut self, other: &Self, combine: impl Fn(f32, f32) -> f32) -> Self {
        self.0.iter_mut().zip(&other.0).for_each(|(number, &other)| *number = combine(*number, other));
        self
    }

    #[inline]
    pub(super) fn add_scaled(&mut self, other: &Self, factor: f32) {
        self.0.iter_mut().zip(&other.0).for_each(|(number, other)| *number += other * factor);
    }

    #[inline]
    pub(super) fn add_product(&mut self, one: &Self, other: &Self) {
        (0..LEN).for_each(|class| self.0[class] += one.0[class] * other.0[class]);
    }

    /// Each divided by the other's, which count as tiny where they are zero.
    #[inline]
    pub(super) fn over(self, other: &Self) -> Self {
        const TINY: f32 = 1e-30;
        self.zip(other, |number, other| number / if other > TINY { other } else { TINY })
    }

    #[inline]
    pub(super) fn dot(&self, other: &Self) -> f32 {
        let mut sums = [0.0; LANES];
        for (own, other) in self.0.as_chunks::<LANES>().0.iter().zip(other.0.as_chunks::<LANES>().0) {
            (0..LANES).for_each(|lane| sums[lane] += own[lane] * other[lane]);
        }
        sums.iter().sum()
    }

    /// It is 0 where nothing has weight.
    #[inline]
    pub(super) fn mean(&self, weights: &Self) -> f32 {
        self.dot(weights) / weights.dot(&Self::all(1.0)).max(f32::MIN_POSITIVE)
    }
}

impl Row {
    /// How much of each class is in this share of a range, if those with the highest scores go first.
    pub(super) fn top(&self, share: f32, scores: &Self) -> Self {
        let mut classes: Vec<_> = (0..HandClass::COUNT).collect();
        classes.sort_by(|&one, &other| scores[other].total_cmp(&scores[one]));
        let combos = *self * &COMBOS;
        let mut wanted = share * combos.classes().iter().sum::<f32>();
        let mut shares = Self::ZERO;
        for class in classes {
            shares[class] = (wanted / combos[class].max(f32::MIN_POSITIVE)).clamp(0.0, 1.0);
            wanted -= combos[class];
        }
        shares
    }
}

impl FromIterator<f32> for Row {
    fn from_iter<I: IntoIterator<Item = f32>>(numbers: I) -> Self {
        let mut row = Self::ZERO;
        row.0.iter_mut().zip(numbers).for_each(|(slot, number)| *slot = number);
        row
    }
}

impl Index<usize> for Row {
    type Output = f32;

    fn index(&self, class: usize) -> &f32 {
        &self.0[class]
    }
}

impl IndexMut<usize> for Row {
    fn index_mut(&mut self, class: usize) -> &mut f32 {
        &mut self.0[class]
    }
}

macro_rules! class_by_class {
    ($($name:ident $method:ident),*) => {$(
        impl $name<&Row> for Row {
            type Output = Self;

            #[inline]
            fn $method(self, other: &Self) -> Self {
                self.zip(other, $name::$method)
            }
        }
    )*};
}
class_by_class!(Add add, Sub sub, Mul mul);

impl AddAssign<Row> for Row {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(number, other)| *number += other);
    }
}
