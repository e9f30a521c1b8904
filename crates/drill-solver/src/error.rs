//! Why a game cannot be solved, or a result cannot be found.

use drill_core::Card;

use crate::Player;
use crate::limits::{LONGEST_LINE, MOST_CHIPS, MOST_DECISIONS, MOST_LISTED, MOST_RAKE, MOST_THREADS};

const BYTES_PER_MB: u64 = 1_000_000;

/// Why a game cannot be solved, or a result cannot be found.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The board is empty.
    #[error("the solver needs a flop, turn or river: give a board of 3 to 5 cards")]
    NoBoard,
    /// The pot or the stack is zero or absurd.
    #[error("the {0} is from 1 to {MOST_CHIPS} chips, not {1}")]
    Chips(&'static str, u32),
    /// A range has no hand that fits the board.
    #[error("the {0} range holds no hand that can be dealt on this board")]
    EmptyRange(Player),
    /// Every pair of hands shares a card.
    #[error("the two ranges block each other completely: every pair of hands shares a card")]
    BlockedRanges,
    /// The target is not a positive share of the pot.
    #[error("the target is a percentage of the pot above 0 and up to 100, not {0}")]
    Target(f32),
    /// The threads are too few or too many, or would not start.
    #[error("cannot run on {0} threads; the limit is 1 to {MOST_THREADS}")]
    Threads(usize),
    /// The betting alone is too large.
    #[error(
        "the betting tree has over {MOST_DECISIONS} decisions, or a line of over {LONGEST_LINE} actions; offer fewer sizes or raises"
    )]
    TreeTooLarge,
    /// The estimate is above the caller's limit.
    #[error(
        "this solve needs about {} MB, over the limit of {} MB; offer fewer sizes or raise the limit",
        needed.div_ceil(BYTES_PER_MB),
        limit / BYTES_PER_MB
    )]
    #[non_exhaustive]
    Memory {
        /// The estimate, in bytes.
        needed: u64,
        /// The limit, in bytes.
        limit: u64,
    },
    /// The progress callback asked to stop.
    #[error("the solve was cancelled")]
    Cancelled,
    /// A card is on the board already, or the board is full.
    #[error("{0} cannot be dealt next")]
    Undealable(Card),
    /// The system would not grant this many bytes.
    #[error("this solve needs about {} MB, which this computer cannot spare; offer fewer sizes", .0.div_ceil(BYTES_PER_MB))]
    OutOfMemory(u64),
    /// The rake is not a sensible percentage.
    #[error("the rake is a percentage of the pot from 0 to {MOST_RAKE}, not {0}")]
    Rake(f32),
    /// The cap is negative or not a number.
    #[error("the rake's cap is a number of chips from 0 up, not {0}")]
    RakeCap(f32),
    /// A list of prizes is too short, longer than this, or falls.
    #[error("each player's list of prizes has 2 to {0} numbers, and never falls")]
    Prizes(usize),
    /// The all-in threshold is out of range.
    #[error("the all-in threshold is a percentage of the stack from 1 to 100, not {0}")]
    AllInThreshold(f32),
    /// A list of the game's is too long.
    #[error("a game has at most {MOST_LISTED} {0}")]
    TooMany(&'static str),
    /// Part of a line's text is unreadable.
    #[error(
        "{0:?} is not a card, or an action such as check or bet 75 with its amount in whole chips, even when all-in"
    )]
    Step(String),
    /// A line leads to no decision.
    #[error("no decision follows {line:?}; name the card of each new street. The lines include {known:?}")]
    #[non_exhaustive]
    NoSuchLine {
        /// The line that was asked for.
        line: String,
        /// Some that do lead to one.
        known: Vec<String>,
    },
    /// A played line breaks the rules.
    #[error("{line:?} cannot be played: {cause}")]
    #[non_exhaustive]
    Played {
        /// The line.
        line: String,
        /// What is wrong.
        cause: String,
    },
    /// A lock is unreadable, or does not fit its decision.
    #[error("cannot lock {line:?}: {cause}")]
    #[non_exhaustive]
    Lock {
        /// The lock's line.
        line: String,
        /// What is wrong.
        cause: String,
    },
    /// No hand of the opponent takes this line, so there is nothing to respond to.
    #[error("the opponent never plays {0:?}, so it has no best response")]
    NeverReached(String),
}
