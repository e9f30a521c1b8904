//! Ranges before the flop, to look at and to be drilled on: the charts, and solved push/fold.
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
mod charts;
mod drill;
mod edge;
mod painting;
mod push_fold;
mod sheet;

pub use betting::Betting;
#[doc(hidden)]
pub use betting::usual_raise;
pub use charts::{ChartBook, Situation, chart_title};
#[doc(hidden)]
pub use drill::price;
pub use drill::{PreflopDrill, PreflopOption};
pub use painting::{Difference, Miss, PaintingError};
pub use push_fold::{OwnTable, PushFold, PushFoldSkill, TournamentForm, TournamentStage};
#[doc(hidden)]
pub use push_fold::{PushFoldAnswer, PushFoldTable};
pub use sheet::{GainUnit, RangeSheet, SheetAction, SheetCell};
