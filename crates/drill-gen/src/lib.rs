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

pub use drill_core::{
    ActionKind, AnswerOption, Basis, BigBlinds, Card, CardError, DifficultyLevel, GameType, Grade, Phrase,
    PhraseValue, PlayerState, Position, Rank, Street, Suit, TableSetup, TrainingRequest, TrainingScenario,
    TrainingTopic, UnknownName,
};
#[cfg(feature = "any-hand")]
#[doc(hidden)]
pub use drill_topics::any_hand;
pub use drill_topics::{
    Amount, BranchInfo, Choice, Dealing, Drill, DrillOptions, Error, EvUnit, Evidence, Facts, Feedback,
    GradedChoice, Made, OptionFacts, PastAction, Question, Request, Seat, SeatBet, Solution, Ticket,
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
