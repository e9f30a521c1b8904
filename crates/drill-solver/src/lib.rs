//! An equilibrium solver for two weighted ranges from the flop, turn or river, with no card abstraction.
//!
//! It runs discounted counterfactual regret minimisation until a best response gains less than a target.
//! The result has the same bits on any number of threads, with or without AVX2.
//!
//! ```
//! use drill_solver::{Game, Player, SolveOptions, solve};
//!
//! // The nuts or nothing, against a bluff-catcher: half the pot is won by bluffing one time in three.
//! let game = Game::new("Kd9s6h3c2d".parse()?, "AA,87s,87o:0.5".parse()?, "QQ".parse()?, 100, 100)
//!     .with_sizes("100".parse()?, "allin".parse()?);
//! let solution = solve(&game, &SolveOptions::default().target(0.05))?;
//! assert!((solution.ev(Player::Oop) - 56.25).abs() < 0.1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boards;
mod decision;
mod error;
mod game;
mod lanes;
mod pass;
mod showdown;
mod sizes;
mod solution;
mod solve;
mod store;
mod tree;

pub use decision::{Action, Decision, HandPlay};
pub use error::Error;
pub use game::{Game, Player, StreetSizes};
pub use sizes::{BetSizes, RaiseSizes, SizeError};
pub use solution::Solution;
pub use solve::{Progress, SolveOptions, memory_needed, solve, solve_with};
