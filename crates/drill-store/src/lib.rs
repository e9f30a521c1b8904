//! Poker Drill's SQLite database: profiles with their answers, schedules, hands and paintings, and the saved charts.
//!
//! It opens the database and the export of every earlier release.

mod answers;
mod backup;
mod charts;
mod error;
mod export;
mod grounds;
mod hand_filter;
mod hand_lists;
mod hands;
mod import;
mod memory;
mod name;
mod new_hands;
mod paintings;
mod privacy;
mod profile_ids;
mod profiles;
mod schema;
mod score;
mod sql;
mod store;
mod totals;
mod unkeyed_spots;

pub use answers::{Activity, Answer, new_id};
pub use backup::{Export, Imported};
pub use charts::{EarlierCharts, RestoredCharts};
pub use error::Error;
pub use export::{read_export, write_export};
pub use grounds::Grounds;
pub use hand_filter::{HandEntry, HandFilter, HandList, HandOrder};
pub use hands::{Findings, HandId, HandReview, MistakeDrill, StoredHand, read_prizes, read_stored};
pub use import::{ImportedHands, import_hands};
pub use memory::{Level, SkillRecord};
pub use name::ProfileName;
pub use new_hands::NewHand;
pub use paintings::PaintedRange;
pub use score::Score;
pub use store::Store;
pub use totals::Record;

/// Seconds since the start of 1970, in UTC.
pub type Time = i64;

const DAY: Time = 86_400;
