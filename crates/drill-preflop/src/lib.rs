//! Ranges before the flop, to look at and to be drilled on: a solve of any table, the charts, and push/fold. Also ICM, which
//! says what tournament chips are worth.
//!
//! ```
//! use drill_core::{DifficultyLevel, DrillSource};
//! use drill_eval::Charts;
//! use drill_preflop::{ChartBook, PushFoldDrills};
//!
//! let sources: [&dyn DrillSource; 2] = [&ChartBook::new(Charts::builtin().clone()), &PushFoldDrills];
//! for source in sources {
//!     assert!(source.deal(DifficultyLevel::Beginner, 7)?.has_a_mistake());
//! }
//! # Ok::<(), drill_core::DealError>(())
//! ```

mod betting;
mod bubble;
mod charts;
mod edge;
mod endings;
mod error;
mod icm;
mod limits;
mod matchups;
mod painting;
mod push_fold;
mod range_source;
mod reasons;
mod sheet;
mod solver;
mod typed_amount;
mod valuation;

pub use betting::{Betting, usual_raise};
pub use bubble::{BubbleFactor, bubble_factors};
pub use charts::{ChartBook, Situation, SituationDrills};
pub use edge::{can_be_drilled, depth_in_range};
pub use endings::Endings;
pub use error::TournamentError;
pub use icm::{Icm, icm};
pub use matchups::class_equity;
pub use painting::{Difference, Miss, PaintingError, compare_painting, painting_of};
pub use push_fold::{
    Decision, Equilibrium, HandPlay, OwnTable, PushFold, PushFoldDrills, PushFoldOptions, PushFoldSkill,
    PushFoldTable, TournamentForm, TournamentStage,
};
pub use range_source::{NoRange, RangeSource};
pub use sheet::is_a_mistake;
pub use solver::{
    ClassTerms, FlopErrors, FlopValues, LockedHands, PreflopError, PreflopForm, PreflopGame, PreflopLock,
    PreflopPlace, PreflopPreset, PreflopProgress, PreflopSeat, PreflopSizes, PreflopSolver, PreflopStep,
    PreflopTurn, PreflopView, RangeDoubt, Reached, SeenFlop, SolvedRanges, TypedGame,
};
pub use typed_amount::{TypedAmount, read_payouts, split_amounts};
pub use valuation::Valuation;
