//! Seeded no-limit hold'em training drills, with a cargo feature for each topic.
//!
//! With the default features the generator keeps no state, starts no threads and does no I/O. A seed gives
//! the same drill on every platform.
//!
//! ```
//! use drill_gen::{Grade, Request, enabled_topics};
//!
//! for topic in enabled_topics() {
//!     let drill = Request::new().topic(topic).seed(7).deal()?;
//!     let question = drill.question();
//!     println!("{}", question.text);
//!
//!     let feedback = drill.grade(&question.choices[0].id)?;
//!     let verdict = if feedback.grade == Grade::Mistake { "Wrong" } else { "Right" };
//!     println!("{verdict}. {}", feedback.explanation);
//! }
//! # Ok::<(), drill_gen::Error>(())
//! ```
//!
//! A [`Request`] deals a [`Drill`]. Its [`Question`] is safe to send to a client, a reply gets [`Feedback`], and
//! its [`Ticket`] deals it again. Hints and explanations come as English, and as a [`Phrase`] for each sentence.
//!
//! # Features
//!
//! All topics are on by default. With `default-features = false`, name the topics that you want by
//! [`TrainingTopic::feature`], or whole streets with `preflop`, `flop`, `turn` and `river`.
//!
//! The feature `any-hand` is off by default. It adds [`Dealing::AnyHand`], and with it a solver that runs on
//! rayon's current pool and keeps its latest solves.
//!
//! The feature `schema` gives the types that go to and from JSON their schemas, through `schemars`.

mod batch;
mod catalogue;
mod drill;
mod error;
mod generate;
mod options;
mod question;
mod read_back;
mod redeal;
mod request;
mod request_json;
mod solution;
mod ticket;
mod view;

pub use catalogue::{catalogue, catalogue_of};
pub use drill::{Drill, EvUnit, Facts, OptionFacts, SeatBet};
pub use drill_core::{
    ActionKind, Amount, AnswerOption, Basis, BigBlinds, BranchInfo, Card, CardError, Choice, Dealing,
    DifficultyLevel, Evidence, GameType, Grade, Made, PastAction, Phrase, PhraseValue, PlayerState, Position,
    Rank, Seat, Street, Suit, TableSetup, TrainingRequest, TrainingScenario, TrainingTopic, UnknownName,
};
pub use drill_topics::{RuleDrills, enabled_topics};
pub use error::Error;
pub use generate::{generate_drill, generate_scenario, generate_training, rule_drills};
pub use options::DrillOptions;
pub use question::Question;
pub use request::Request;
pub use solution::{Feedback, GradedChoice, Solution};
pub use ticket::Ticket;
