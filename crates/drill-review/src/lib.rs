//! Reviews a player's own hands: a verdict on each decision, and the leaks that the verdicts add up to.
//!
//! A verdict rests on the most exact [`Basis`](drill_core::Basis) that fits the decision, and uses only what the
//! player could see then. A basis calls a play a mistake only where it models the game that was played.
//!
//! ```
//! use drill_core::{Basis, Grade};
//! use drill_eval::Charts;
//! use drill_review::{OwnHand, Reviewer};
//!
//! let file = "variant = 'NT'
//!     antes = [0, 0]
//!     blinds_or_straddles = [1, 2]
//!     min_bet = 2
//!     starting_stacks = [20, 20]
//!     actions = ['d dh p1 ????', 'd dh p2 AsAh', 'p2 f']";
//! let history = drill_history::read_histories(file).next().expect("the file has a hand")?;
//! let hand = OwnHand::new(history, Some("p2"))?;
//! let verdicts = Reviewer::new(Charts::builtin().clone()).review(&hand)?;
//! assert_eq!((verdicts[0].grade, verdicts[0].basis), (Some(Grade::Mistake), Some(Basis::Preflop)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod batch;
mod comparison;
mod decision;
mod distinct;
mod exploit;
mod format;
mod given_prizes;
mod grounds;
mod leaks;
mod lesson;
mod mistake_key;
mod own_hand;
mod report;
mod reviewer;
mod stakes;
mod statistic;
mod stopped;
mod tendencies;
mod verdict;

pub use comparison::Comparison;
pub use decision::{Decision, PotKind};
pub use distinct::{Arrival, DistinctHands};
pub use exploit::{Exploit, ExploitOption};
pub use format::GameKind;
pub use given_prizes::{GivenPrizes, PrizesError};
pub use leaks::{HandScore, Leak, Leaks, Mark};
pub use lesson::Lesson;
pub use mistake_key::MistakeKey;
pub use own_hand::{NoHero, OwnHand};
pub use report::{Report, Results};
pub use reviewer::Reviewer;
pub use statistic::{Chances, Statistic};
pub use stopped::Stopped;
pub use tendencies::{GapChange, Shares, StatisticLeak, Tendencies, Tendency, TendencyCount, Trend};
pub use verdict::{Choice, Verdict};
