//! Why a preflop game cannot be solved.

use crate::TournamentError;
use crate::limits::{DEEPEST_STACK, MOST_LOCKS, MOST_PLAYERS_LEFT, MOST_RAKE, MOST_SIZES, MOST_TURNS};

/// Why a preflop game cannot be solved, or a line followed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PreflopError {
    #[error(transparent)]
    Table(#[from] TournamentError),
    #[error(
        "a stack may be at most {DEEPEST_STACK} big blinds; are the stacks and the blinds in the same unit?"
    )]
    TooDeep,
    #[error("the rake must be from 0% to {MOST_RAKE}%, and its cap an amount of chips")]
    Rake,
    #[error("give a bounty of 0 or more for each of the {0} seats, or one for all")]
    Bounties(usize),
    #[error(
        "the players left must be from the table's {0} to {MOST_PLAYERS_LEFT}, and those at other tables need chips"
    )]
    Field(usize),
    #[error("each straddle must be larger than the blind before it, and the two blinds cannot straddle")]
    Straddle,
    #[error("give at most {MOST_SIZES} {what}, each {least}")]
    Sizes { what: &'static str, least: &'static str },
    /// Settings that do not go together.
    #[error("{0}")]
    Conflict(&'static str),
    #[error("every player who is left wins the same prize, so no play is better than another")]
    NothingAtStake,
    #[error("the tree has over {MOST_TURNS} decisions; use fewer sizes or seats, or leave limps out")]
    TreeTooLarge,
    #[error("a game may have at most {MOST_LOCKS} locks")]
    TooManyLocks,
    /// Steps are numbered from 1.
    #[error("step {step} of the line, {text:?}: {cause}")]
    Line { step: usize, text: String, cause: String },
    #[error("the lock {text:?}: {cause}")]
    Lock { text: String, cause: String },
    #[error("the solve was cancelled")]
    Cancelled,
}
