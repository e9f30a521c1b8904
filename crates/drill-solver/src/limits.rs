//! The limits on a game and its options, which errors quote.

/// The largest pot, and the largest stack.
pub(crate) const MOST_CHIPS: u32 = 100_000_000;
pub(crate) const MOST_LISTED: usize = 2000;
/// No card room takes more, in percent of the pot.
pub(crate) const MOST_RAKE: f32 = 20.0;
pub(crate) const MOST_THREADS: usize = 256;
pub(crate) const MOST_DECISIONS: usize = 50_000;
/// The most actions in one line. Each is a level of recursion, and every point holds its whole line.
pub(crate) const LONGEST_LINE: usize = 200;
