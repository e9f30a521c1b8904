//! Why a tournament cannot be valued or solved.

use crate::amount::{LEAST_AMOUNT, MOST_AMOUNT};
use crate::bubble::MOST_AT_A_TABLE;
use crate::icm::MOST_PLAYERS;
use crate::tournament::{MOST_CALLERS, MOST_SEATS};

/// Why a tournament cannot be valued or solved. Stacks and places are numbered from 1.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Some text is not an amount.
    #[error("cannot read {text:?} as {what}: {advice}")]
    #[non_exhaustive]
    Unreadable {
        /// The start of the text.
        text: String,
        /// What it should have been.
        what: &'static str,
        /// What to type.
        advice: &'static str,
    },
    /// A stack is zero.
    #[error("stack {0} is zero; leave out a player who has no chips")]
    ZeroStack(usize),
    /// An amount is negative, not a number, or absurd.
    #[error("{0} must be from {LEAST_AMOUNT} to {MOST_AMOUNT:e}")]
    OutOfRange(String),
    /// There is no prize, or the first is zero.
    #[error("the payouts have no prize")]
    NoPrize,
    /// This place pays more than the one before it.
    #[error("the payouts rise: place {0} pays more than place {before}; list them from first place down", before = .0 - 1)]
    RisingPayouts(usize),
    /// Prizes in percent come to this much.
    #[error("the payouts come to {0:.0}%, which is more than the prize pool")]
    OverpaidPrizes(f64),
    /// Too few or too many stacks for ICM.
    #[error("ICM needs 2 to {MOST_PLAYERS} stacks, not {0}")]
    Players(usize),
    /// Too few or too many stacks for bubble factors.
    #[error("bubble factors need a table of 2 to {MOST_AT_A_TABLE} of the stacks, not {0}")]
    Table(usize),
    /// Too few or too many stacks for push/fold.
    #[error("push/fold needs 2 to {MOST_SEATS} seats, not {0}")]
    Seats(usize),
    /// The blinds are the wrong way round.
    #[error("the small blind is larger than the big blind")]
    Blinds,
    /// Too few or too many callers.
    #[error("a jam may have 1 to {MOST_CALLERS} callers, not {0}")]
    Callers(usize),
    /// The blinds and antes put too many players all-in.
    #[error("the blinds and antes leave {0}; are the stacks and the blinds in the same unit?")]
    AllInByPosting(&'static str),
}
