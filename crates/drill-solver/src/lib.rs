//! An equilibrium solver for two or three weighted ranges from the flop, turn or river, with no card abstraction.
//!
//! It runs discounted counterfactual regret minimisation until a best response gains less than a target.
//! The result has the same bits on any number of threads, and with any instruction set. A game can have [rake](Rake),
//! [prizes](Prizes) and [locks](Lock), and a flop can be solved [quickly](SolveOptions::quick).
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

mod adopt;
mod boards;
mod by_player;
#[cfg(feature = "cache")]
mod cache;
mod carried;
mod cells;
mod decision;
mod error;
mod game;
mod lanes;
mod layout;
mod limits;
mod line;
mod lock;
mod memory;
mod merged;
mod options;
mod pass;
mod place;
mod placed_lock;
mod player;
mod prizes;
mod regret;
mod round;
mod settle;
mod showdown;
mod sizes;
mod solution;
mod solve;
mod solver;
mod stacks;
mod store;
mod subgame;
mod threads;
mod three_way;
mod train;
mod tree;
mod worth;

pub use by_player::ByPlayer;
#[cfg(feature = "cache")]
pub use cache::Cache;
pub use carried::Carried;
pub use decision::{Action, BestResponse, Decision, HandPlay, Third};
pub use drill_core::Rake;
pub use error::Error;
pub use game::{Game, StreetSizes};
pub use line::Line;
pub use lock::Lock;
pub use options::SolveOptions;
pub use player::Player;
pub use prizes::Prizes;
pub use round::{Round, Seat};
pub use settle::{Settled, settle};
pub use sizes::{BetSizes, RaiseSizes, Size, SizeError};
pub use solution::{Solution, SolvedStreet};
pub use solve::{memory_needed, solve, solve_with};
pub use stacks::ShortStack;
pub use three_way::{equities_against_two, three_way_equities};
pub use train::Progress;
