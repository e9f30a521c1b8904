//! An index for the innermost loops.

/// An index, held four times over: the processor's addressing then scales it to a vector with no shift.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Place(u16);

impl Place {
    const SCALE: u16 = 4;

    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u16 * Self::SCALE)
    }

    /// Where the length is a power of two, this is a mask, and it spares the bounds check.
    #[inline(always)]
    pub(crate) fn within(self, len: usize) -> usize {
        usize::from(self.0) / usize::from(Self::SCALE) % len
    }
}
