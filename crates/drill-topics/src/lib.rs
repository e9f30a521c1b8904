//! The sixteen topics of Poker Drill, and the driver that they share.
//!
//! Applications depend on `drill-gen`, which re-exports this crate's API and turns the topics on.
//!
//! ```
//! for topic in drill_topics::enabled_topics() {
//!     assert!(!drill_topics::catalogue(topic)?.is_empty());
//! }
//! # Ok::<(), drill_topics::Error>(())
//! ```

// A build with only some topics leaves shared helpers unused.
#![cfg_attr(not(feature = "all"), allow(dead_code, unused_imports))]

#[cfg(feature = "any-hand")]
#[doc(hidden)]
pub mod any_hand;
mod assembly;
#[cfg(feature = "audit")]
pub mod audit;
mod betting;
mod branch_info;
mod catalogue;
mod category;
mod drill;
mod driver;
#[cfg(test)]
mod edges;
mod error;
mod evidence;
mod explanation;
mod facade;
mod finding;
mod flop_ranges;
mod hint;
mod history;
mod key_title;
mod label;
mod lesson;
mod narration;
mod offer;
mod options;
mod preflop_charts;
mod roller;
mod scene;
mod sound;
mod text;
mod topic;
mod topics;

pub use assembly::{generate_drill, generate_scenario};
pub use branch_info::BranchInfo;
pub use catalogue::{catalogue, catalogue_of};
pub use drill::{Drill, EvUnit, Evidence, Facts, OptionFacts, PastAction, SeatBet};
pub use drill_eval::Made;
pub use error::Error;
pub use facade::{Amount, Choice, Feedback, GradedChoice, Question, Request, Seat, Solution, Ticket};
pub use options::{Dealing, DrillOptions};
pub use topics::enabled_topics;
