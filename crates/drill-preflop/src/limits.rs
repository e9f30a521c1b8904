//! The sizes of the tournaments that can be valued and solved.

use drill_table::HEADS_UP;

use crate::TournamentError;

pub(crate) const LEAST_AMOUNT: f64 = 0.000_001;
pub(crate) const MOST_AMOUNT: f64 = 1e15;
pub(crate) const MOST_PLAYERS: usize = 1000;
pub(crate) const MOST_AT_A_TABLE: usize = 10;
pub(crate) const MOST_SEATS: usize = 9;
pub(crate) const MOST_CALLERS: usize = 2;
/// In a preflop solve.
pub(crate) const MOST_PLAYERS_LEFT: usize = 10_000;
pub(crate) const MOST_TURNS: usize = 80_000;
pub(crate) const MOST_LOCKS: usize = 8;
pub(crate) const MOST_SIZES: usize = 4;
/// In big blinds.
pub(crate) const DEEPEST_STACK: u64 = 10_000;
/// In percent of the pot.
pub(crate) const MOST_RAKE: f32 = 20.0;

pub(crate) fn check_seats(seats: usize) -> Result<(), TournamentError> {
    if (HEADS_UP..=MOST_SEATS).contains(&seats) { Ok(()) } else { Err(TournamentError::Seats(seats)) }
}
