//! Why a game cannot be solved, or a result cannot be found.

use drill_core::Card;

use crate::Player;
use crate::limits::{LONGEST_LINE, MOST_CHIPS, MOST_DECISIONS, MOST_LISTED, MOST_RAKE, MOST_THREADS};

const BYTES_PER_MB: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the solver needs a flop, turn or river: give a board of 3 to 5 cards")]
    NoBoard,
    #[error("the {0} is from 1 to {MOST_CHIPS} chips, not {1}")]
    Chips(&'static str, u32),
    #[error("the {0} range holds no hand that can be dealt on this board")]
    EmptyRange(Player),
    #[error("the ranges block each other completely: in every deal, two hands share a card")]
    BlockedRanges,
    #[error("the target is a percentage of the pot above 0 and up to 100, not {0}")]
    Target(f32),
    /// The threads are too few or too many, or would not start.
    #[error("cannot run on {0} threads; the limit is 1 to {MOST_THREADS}")]
    Threads(usize),
    #[error(
        "the betting tree has over {MOST_DECISIONS} decisions, or a line of over {LONGEST_LINE} actions; offer fewer sizes or raises"
    )]
    TreeTooLarge,
    #[error(
        "this solve needs about {} MB, over the limit of {} MB; offer fewer sizes or raise the limit",
        needed.div_ceil(BYTES_PER_MB),
        limit / BYTES_PER_MB
    )]
    #[non_exhaustive]
    Memory {
        /// In bytes, as is the limit.
        needed: u64,
        limit: u64,
    },
    #[error("the solve was cancelled")]
    Cancelled,
    /// A card is on the board already, or the board is full.
    #[error("{0} cannot be dealt next")]
    Undealable(Card),
    /// The system would not grant this many bytes.
    #[error("this solve needs about {} MB, which this computer cannot spare; offer fewer sizes", .0.div_ceil(BYTES_PER_MB))]
    OutOfMemory(u64),
    #[error("the rake is a percentage of the pot from 0 to {MOST_RAKE}, not {0}")]
    Rake(f32),
    #[error("the rake's cap is a number of chips from 0 up, not {0}")]
    RakeCap(f32),
    #[error("each player's list of prizes has 2 to {0} numbers, and never falls")]
    Prizes(usize),
    #[error("prizes for three players go with a game of three, and have {0} numbers for each player")]
    PrizesOfThree(usize),
    #[error("a game has two or three players, not {0}")]
    Players(usize),
    #[error("a short stack {0}")]
    ShortStack(&'static str),
    #[error("a heads-up game has no middle player")]
    NoMiddle,
    #[error("the all-in threshold is a percentage of the stack from 1 to 100, not {0}")]
    AllInThreshold(f32),
    #[error("a game has at most {MOST_LISTED} {0}")]
    TooMany(&'static str),
    #[error(
        "{0:?} is not a card, or an action such as check or bet 75 with its amount in whole chips, even when all-in"
    )]
    Step(String),
    #[error("no decision follows {line:?}; name the card of each new street. The lines include {known:?}")]
    #[non_exhaustive]
    NoSuchLine {
        line: String,
        /// Some lines that do lead to a decision.
        known: Vec<String>,
    },
    #[error("{line:?} cannot be played: {cause}")]
    #[non_exhaustive]
    Played { line: String, cause: String },
    #[error("cannot lock {line:?}: {cause}")]
    #[non_exhaustive]
    Lock { line: String, cause: String },
    #[error("the opponent never plays {0:?}, so it has no best response")]
    NeverReached(String),
}
