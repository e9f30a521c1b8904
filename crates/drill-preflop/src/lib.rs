//! Ranges before the flop, to look at and to be drilled on: the charts, and solved push/fold. Also ICM, which
//! says what tournament chips are worth.
//!
//! ```
//! use drill_core::{DifficultyLevel, Grade};
//! use drill_preflop::{ChartBook, PushFoldSkill};
//!
//! let from_a_chart = ChartBook::builtin().drill(DifficultyLevel::Beginner, 7);
//! let push_fold = PushFoldSkill::of_seed(7).drill(DifficultyLevel::Beginner, 7);
//! for drill in [from_a_chart, push_fold] {
//!     println!("{}", drill.question);
//!     assert!(drill.options.iter().any(|option| option.grade == Grade::Mistake));
//! }
//! ```

mod betting;
mod bubble;
mod charts;
mod drill;
mod edge;
mod error;
mod icm;
mod limits;
mod matchups;
mod painting;
mod push_fold;
mod sheet;
mod typed_amount;
mod valuation;

pub use betting::Betting;
#[doc(hidden)]
pub use betting::usual_raise;
pub use bubble::{BubbleFactor, bubble_factors};
pub use charts::{ChartBook, Situation, chart_title};
#[doc(hidden)]
pub use drill::price;
pub use drill::{PreflopDrill, PreflopOption};
pub use error::TournamentError;
pub use icm::{Icm, icm, worth_in_chips};
pub use matchups::class_equity;
pub use painting::{Difference, Miss, PaintingError};
pub use push_fold::{
    Decision, Equilibrium, HandPlay, OwnTable, PushFold, PushFoldAnswer, PushFoldOptions, PushFoldSkill,
    PushFoldTable, TournamentForm, TournamentStage,
};
pub use sheet::{GainUnit, RangeSheet, SheetAction, SheetCell};
pub use typed_amount::{TypedAmount, read_payouts, split_amounts};
pub use valuation::Valuation;
