//! Straights within a set of ranks, where bit 0 is the two and bit 12 the ace.

use drill_core::Rank;

pub(crate) const ALL_RANKS: u16 = 0b1_1111_1111_1111;
const ACE_TO_FIVE: u16 = 0b1_0000_0000_1111;
const TWO_TO_SIX: u16 = 0b11111;

/// The ten straights, from the wheel up.
pub(crate) const WINDOWS: [u16; 10] = {
    let mut windows = [ACE_TO_FIVE; 10];
    let mut place = 1;
    while place < windows.len() {
        windows[place] = TWO_TO_SIX << (place - 1);
        place += 1;
    }
    windows
};

/// The ranks moved up a bit, with the ace repeated below the two.
#[inline]
pub(crate) fn with_low_ace(ranks: u16) -> u16 {
    ranks << 1 | ranks >> Rank::ACE.index()
}

/// Greater for a higher straight, and 0 for none.
#[inline]
pub(crate) fn height(ranks: u16) -> u32 {
    let ranks = with_low_ace(ranks);
    u16::BITS - (ranks & ranks >> 1 & ranks >> 2 & ranks >> 3 & ranks >> 4).leading_zeros()
}

#[inline]
pub(crate) fn top_of_straight(ranks: u16) -> Option<Rank> {
    // The wheel has a height of one, and a five on top.
    let height = height(ranks) as u8;
    Rank::new(height + 4).filter(|_| height > 0)
}

#[inline]
pub(crate) fn most_in_a_window(ranks: u16) -> u32 {
    WINDOWS.iter().map(|window| (window & ranks).count_ones()).max().unwrap_or(0)
}
