//! Spots that a solver grades: any hand in range, on a line that the solution really plays.
//!
//! The button against the big blind at 100 BB comes at once from a [`Library`] of solved flops. Any other
//! seats, pot, stack or board cost a quick flop solve, which a [`Dealer`] shares among several spots.
//!
//! A hand passes through four phases, each of which sees only what its job needs:
//!
//! | Phase | Sees | Gives | Can reject |
//! |---|---|---|---|
//! | Betting context | The cards and ranges, but no action or EV | Which bets make sense | No |
//! | Option builder | Those permissions and the solver's numbers, but no cards | Three options and the best | No |
//! | Survivor gate | Both results | A pass, or a counted reason | Yes |
//! | Pedagogy | A pass, read-only | Grades and explanations | No |
//!
//! ```
//! use drill_core::{DifficultyLevel, Street};
//! use drill_spots::{SpotRequest, generate_spot};
//!
//! let spot = generate_spot(&SpotRequest::new(DifficultyLevel::Beginner).street(Street::Flop).seed(7))?;
//! assert_eq!(spot.options[spot.best_index].ev_lost, 0.0);
//! # Ok::<(), drill_spots::Error>(())
//! ```

#[doc(hidden)]
pub mod arrival;
mod choices;
mod context;
mod deal;
mod dealer;
mod gate;
mod library;
mod matchup;
mod narration;
mod options;
mod pedagogy;
mod pot_type;
mod preflop;
#[doc(hidden)]
pub mod real_hand;
mod request;
mod search;
mod situation;
mod spot;
mod strategy;
#[cfg(feature = "topics")]
#[doc(hidden)]
pub mod topics;
mod trust;

pub use context::{BettingContext, HeroClass, Leverage};
pub use dealer::{Dealer, SPOTS_PER_SOLVE, generate_spot};
pub use gate::Rejections;
pub use library::{Library, LibraryError, SolvedFlop};
pub use matchup::{Matchup, Role};
pub use pot_type::{BIG_BLIND, PotType};
pub use request::{Error, Facing, SpotRequest};
pub use spot::{Concept, Event, GridCell, Source, Spot, SpotOption, Strategy, SuitMate};
