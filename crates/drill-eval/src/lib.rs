//! What the cards say: hand ranking and reading, boards, ranges, preflop charts, equity and pot odds.
//!
//! ```
//! use drill_eval::{Board, Holding, Range, equity};
//!
//! let board: Board = "Td9d6h".parse()?;
//! let holding = Holding::read("AdTc".parse()?, &board).expect("the hand is not on the board");
//! assert_eq!(holding.to_string(), "top pair (tens) with the best kicker and a backdoor flush draw");
//!
//! let ranges: [Range; 2] = ["22+,A2s+,K9s+,QTs+,JTs,ATo+,KQo".parse()?, "random".parse()?];
//! assert!((equity(&ranges, &board)?.shares[0] - 0.59605).abs() < 1e-5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod as_text;
mod board;
mod board_reading;
mod category;
mod chart_text;
mod charts;
mod combo;
mod domination;
mod draws;
mod equity;
mod evidence;
mod grading;
mod hand_kind;
mod holding;
mod holding_text;
mod odds;
mod preflop;
mod range;
mod ranking;
mod standing;
mod straights;
mod symmetry;
mod texture;

pub use board::{Board, BoardError};
pub use board_reading::{BoardChange, BoardReading};
pub use category::HandCategory;
pub use chart_text::{chart_frequency, chart_verb};
pub use charts::{Chart, ChartError, ChartMatch, Charts, PreflopSpot};
pub use combo::{Combo, HandClass};
pub use domination::{dominates, dominating_share};
pub use draws::{Draws, FlushDraw, StraightDraw};
pub use drill_core::Made;
pub use equity::{Equity, EquityError, Sampling, equity, hand_equities, sampled_equity};
pub use evidence::evidence;
pub use grading::Shortfall;
pub use hand_kind::HandKind;
pub use holding::Holding;
pub use odds::{DrawType, required_equity, required_fold_frequency};
pub use preflop::{ChartRange, PreflopDecision, PreflopLine, PreflopStep};
pub use range::{Range, RangeError};
pub use ranking::Strength;
pub use standing::Standing;
pub use symmetry::SuitMap;
pub use texture::{Texture, has_flush_draw, has_straight_draw};
