//! Cards, seats, seeded dice and the data types that every Poker Drill crate shares.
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
mod basis;
mod card;
mod card_set;
mod card_text;
mod chips;
mod deck;
mod dice;
mod lenient;
mod names;
mod number_text;
mod phrase;
mod phrase_value;
mod rake;
mod scenario;
mod seat;
mod seat_name;
mod seed;
mod topic;

pub use action::{ActionKind, Grade, Street};
pub use action_text::ActionText;
pub use basis::Basis;
pub use card::{Card, Rank, Suit};
pub use card_set::CardSet;
pub use card_text::{CardError, Cards, normalise_cards, parse_cards};
pub use chips::{BigBlinds, Chips, Percent};
pub use deck::Deck;
pub use dice::Dice;
#[doc(hidden)]
pub use lenient::seed_or_text;
pub use names::{UnknownName, capitalised, find_by_name, listed, listed_with, same_name};
pub use number_text::{read_number, read_number_in, split_numbers};
pub use phrase::Phrase;
pub use phrase_value::PhraseValue;
pub use rake::Rake;
pub use scenario::{
    AnswerOption, DifficultyLevel, GameType, PlayerState, TableSetup, TrainingRequest, TrainingScenario,
};
pub use seat::Position;
pub use seat_name::SeatName;
pub use seed::{entropy_seed, seed_text, short_seed};
pub use topic::TrainingTopic;
