//! Seeded no-limit hold'em training drills, with a cargo feature for each topic.
//!
//! With the default features the generator keeps no state, starts no threads and does no I/O. A seed gives
//! the same drill on every platform.
//!
//! ```
//! use drill_gen::{DifficultyLevel, TrainingRequest, enabled_topics, generate_training};
//!
//! for topic in enabled_topics() {
//!     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Beginner, rng_seed: Some(7) };
//!     let scenario = generate_training(request);
//!     println!("{}", scenario.question);
//!     assert_eq!(scenario.answers.iter().filter(|answer| answer.is_correct).count(), 1);
//! }
//! ```
//!
//! # Features
//!
//! All topics are on by default. With `default-features = false`, name the topics that you want by
//! [`TrainingTopic::feature`], or whole streets with `preflop`, `flop`, `turn` and `river`.
//!
//! The feature `any-hand` is off by default. It adds [`Dealing::AnyHand`], and with it a solver that runs on
//! rayon's current pool and keeps its latest solves.

pub use drill_core::{
    ActionKind, AnswerOption, Basis, BigBlinds, Card, CardError, DifficultyLevel, GameType, Grade,
    PlayerState, Position, Rank, Street, Suit, TableSetup, TrainingRequest, TrainingScenario, TrainingTopic,
    UnknownName,
};
#[cfg(feature = "any-hand")]
#[doc(hidden)]
pub use drill_topics::any_hand;
pub use drill_topics::{
    BranchInfo, Dealing, Drill, DrillOptions, Error, EvUnit, Evidence, Facts, Made, OptionFacts, SeatBet,
    catalogue, catalogue_of, enabled_topics, generate_drill, generate_scenario,
};

/// Deals a scenario with the default [`DrillOptions`].
///
/// ```
/// use drill_gen::{DifficultyLevel, TrainingRequest, enabled_topics, generate_training};
///
/// for topic in enabled_topics() {
///     let request = TrainingRequest { topic, difficulty: DifficultyLevel::Advanced, rng_seed: Some(1) };
///     assert_eq!(generate_training(request), generate_training(request));
/// }
/// ```
///
/// # Panics
/// When the topic's feature is off, with the message of [`Error::TopicDisabled`]. To get that as an
/// error, call [`generate_scenario`] or [`generate_drill`]. It would also panic on
/// [`Error::SearchExhausted`], which a million seeds of each topic do not produce.
pub fn generate_training(request: TrainingRequest) -> TrainingScenario {
    generate_scenario(request, &DrillOptions::default()).unwrap_or_else(|error| panic!("{error}"))
}

#[cfg(all(doctest, feature = "river-value-bet"))]
#[doc = include_str!(concat!("../", env!("CARGO_PKG_README")))]
struct Readme;
