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
//! An [`AnyHandDealer`] deals the topics with any hand, and works each answer out from the cards.

mod any_hand;
mod arrival;
mod context;
mod dealer;
mod error;
mod gate;
mod hand_facts;
mod library;
mod live_hand;
mod matchup;
mod options;
mod pairings;
mod pedagogy;
mod preflop;
mod request;
mod search;
mod skill;
mod source;
mod spot;
mod trust;

pub use any_hand::{
    AnyHandDealer, AnyHandDrills, DealtHand, SEEDS_PER_SITUATION, TopicPot, needs_a_solve, takes_a_depth,
};
pub use arrival::Arrival;
pub use context::{BettingContext, HeroClass, Leverage};
pub use dealer::{Dealer, SPOTS_PER_SOLVE};
pub use error::Error;
pub use gate::Rejections;
pub use library::{Library, LibraryError, SolvedFlop};
pub use matchup::{BIG_BLIND, Matchup, Role};
pub use preflop::library_game;
pub use request::{Facing, SpotFilters, SpotRequest};
pub use skill::SpotSkill;
pub use source::Source;
pub use spot::{Spot, SpotAction, SpotOption};
