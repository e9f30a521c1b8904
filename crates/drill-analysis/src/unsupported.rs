//! Why a decision cannot be judged.

use drill_eval::Combo;
use drill_solver::Line;
use drill_table::Legal;

/// The most that the solver takes as a pot or a stack.
pub(crate) const MOST_CHIPS: u32 = 100_000_000;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Unsupported {
    /// The hand is waiting for cards, or is over.
    #[error("nobody is to act")]
    NoDecision,
    #[error("the solver starts at the flop, and this decision is before it")]
    Preflop,
    #[error("{0} players saw the flop, and the solver takes two or three")]
    Multiway(usize),
    /// The pot or the shorter stack is too large, as when a history does not give the stacks.
    #[error("the pot or the shorter stack is unknown, or over {MOST_CHIPS} chips")]
    TooManyChips,
    #[error("{0} shares a card with the board")]
    HandOnBoard(Combo),
    #[error("that is not legal here: the player may {0}")]
    Illegal(Legal),
    #[error("the line cannot go \"{0}\" on one street")]
    NoSuchLine(Line),
    /// The frequencies that are given for the decision after these actions do not fit together.
    #[error("the locks after \"{0}\" must not add up to over 100%, or leave a share with no action")]
    Overheld(Line),
    #[error(transparent)]
    NoRange(#[from] drill_preflop::NoRange),
    #[error(transparent)]
    Stakes(#[from] crate::BadStakes),
    /// The solver refused the game, for instance since a long raising war makes it too large.
    #[error(transparent)]
    Solver(#[from] drill_solver::Error),
}
