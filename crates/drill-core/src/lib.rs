//! Cards, seats, seeded dice, and the [`Drill`] that every [`DrillSource`] deals.
//!
//! Nothing here judges a hand.
//!
//! ```
//! use drill_core::{Deck, Dice, parse_cards};
//!
//! let flop = parse_cards("Td 9d 6♥")?;
//! assert_eq!(flop[2].to_string(), "6h");
//!
//! let mut one = Deck::shuffled(&mut Dice::new(7));
//! let mut other = Deck::shuffled(&mut Dice::new(7));
//! assert_eq!(one.deal(), other.deal());
//! # Ok::<(), drill_core::CardError>(())
//! ```

mod action;
mod action_text;
mod amount;
mod basis;
#[cfg(feature = "cache")]
mod cache_folder;
mod card;
mod card_set;
mod card_text;
mod chips;
mod dealing;
mod deck;
mod dice;
mod difficulty;
mod drill;
mod evidence;
mod game_type;
mod lenient;
mod names;
mod number_text;
mod phrase;
mod phrase_value;
mod pot_type;
mod question;
mod rake;
mod scenario;
mod seat;
mod seat_name;
mod seed;
mod sheet;
mod source;
mod strategy;
mod study_spot;
mod topic;

pub use action::{ActionKind, Grade, Street};
pub use action_text::ActionText;
pub use amount::Amount;
pub use basis::Basis;
#[cfg(feature = "cache")]
pub use cache_folder::CacheFolder;
pub use card::{Card, CardError, Rank, Suit};
pub use card_set::CardSet;
pub use card_text::{Cards, normalise_cards, parse_cards};
pub use chips::{BigBlinds, Chips, Percent};
pub use dealing::{BranchInfo, Dealing};
pub use deck::Deck;
pub use dice::Dice;
pub use difficulty::DifficultyLevel;
pub use drill::{Drill, Outcome, Solution};
pub use evidence::{Evidence, Made};
pub use game_type::GameType;
pub use lenient::seed_or_text;
pub use names::{UnknownName, capitalised, find_by_name, listed, listed_with, same_name};
pub use number_text::{read_number, read_number_in, split_numbers};
pub use phrase::{Phrase, PhraseValue};
pub use pot_type::PotType;
pub use question::{Choice, PastAction, Question, Seat, TableView};
pub use rake::Rake;
pub use scenario::{AnswerOption, PlayerState, TableSetup, TrainingRequest, TrainingScenario};
pub use seat::Position;
pub use seat_name::SeatName;
pub use seed::{entropy_seed, seed_text, short_seed};
pub use sheet::{GainUnit, RangeSheet, SheetAction, SheetCell};
pub use source::{DealError, DrillSource, Skill};
pub use strategy::{Action, GridCell, Strategy, SuitMate};
pub use study_spot::StudySpot;
pub use topic::TrainingTopic;
