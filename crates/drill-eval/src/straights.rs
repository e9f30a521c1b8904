//! Straights within a set of ranks, where bit 0 is the two and bit 12 the ace.

/// The ten straights, from the wheel up.
pub(crate) const WINDOWS: [u16; 10] = {
    let mut windows = [0b1_0000_0000_1111; 10];
    let mut place = 1;
    while place < 10 {
        windows[place] = 0b11111 << (place - 1);
        place += 1;
    }
    windows
};

/// The ranks moved up a bit, with the ace repeated below the two.
#[inline]
pub(crate) fn with_low_ace(ranks: u16) -> u16 {
    ranks << 1 | ranks >> 12
}

/// Greater for a higher straight, and 0 for none.
#[inline]
pub(crate) fn height(ranks: u16) -> u32 {
    let ranks = with_low_ace(ranks);
    16 - (ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4).leading_zeros()
}

/// The most ranks that any one straight has.
#[inline]
pub(crate) fn most_in_a_window(ranks: u16) -> u32 {
    WINDOWS.iter().map(|window| (window & ranks).count_ones()).max().unwrap_or(0)
}
