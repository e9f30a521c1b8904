//! Solves the betting before the flop, for any table.
//!
//! Each player has the 169 classes of hand. A hand blocks each opponent's, but opponents do not block each other. All-ins
//! between two players are exact, and a flop is worth what [`FlopValues`] says.

mod answers;
mod decision;
mod drill;
mod ending;
mod error;
mod flop_values;
mod follow;
mod form;
mod game;
mod held;
mod learner;
mod line;
mod margin;
mod options;
mod plausible;
mod played;
mod presets;
mod rank_traits;
mod reasons;
mod room;
mod rounding;
mod row;
mod seen_flop;
mod shares;
mod shelf;
mod solved;
mod strategy;
mod three_way_values;
mod tree;
mod turns;
mod view;
mod walk;
mod words;

pub use decision::PreflopTurn;
pub use error::PreflopError;
pub use flop_values::{FlopErrors, FlopValues};
pub use follow::Reached;
pub use form::{PreflopForm, PreflopPlace, TypedGame};
pub use game::{LockedHands, PreflopGame, PreflopLock, PreflopSizes};
pub(crate) use options::first_raise;
pub use plausible::RangeDoubt;
pub use played::SolvedRanges;
pub use presets::PreflopPreset;
pub use seen_flop::{ClassTerms, SeenFlop};
pub use shelf::PreflopSolver;
pub use solved::PreflopProgress;
pub use view::{PreflopSeat, PreflopStep, PreflopView};
