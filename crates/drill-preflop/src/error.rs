//! Why a tournament cannot be valued or solved.

use drill_table::{PayoutsError, SetupError};

use crate::limits::{LEAST_AMOUNT, MOST_AMOUNT, MOST_AT_A_TABLE, MOST_CALLERS, MOST_PLAYERS, MOST_SEATS};

/// Why a tournament cannot be valued or solved. Stacks and places are numbered from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum TournamentError {
    #[error("cannot read {text:?} as {what}: {advice}")]
    Unreadable { text: String, what: &'static str, advice: &'static str },
    #[error("stack {0} is zero; leave out a player who has no chips")]
    ZeroStack(usize),
    #[error("{0} must be from {LEAST_AMOUNT} to {MOST_AMOUNT:e}")]
    OutOfRange(String),
    #[error("the largest amount is too many times the smallest to count both in whole chips")]
    TooFarApart,
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Payouts(#[from] PayoutsError),
    #[error("the payouts come to {0:.0}%, which is more than the prize pool")]
    OverpaidPrizes(f64),
    #[error("ICM needs 2 to {MOST_PLAYERS} stacks, not {0}")]
    Players(usize),
    #[error("bubble factors need a table of 2 to {MOST_AT_A_TABLE} of the stacks, not {0}")]
    Table(usize),
    #[error("a solve needs 2 to {MOST_SEATS} seats, not {0}")]
    Seats(usize),
    #[error("the small blind is larger than the big blind")]
    Blinds,
    #[error("a jam may have 1 to {MOST_CALLERS} callers, not {0}")]
    Callers(usize),
    #[error("the blinds and antes leave {0}; are the stacks and the blinds in the same unit?")]
    AllInByPosting(&'static str),
}
