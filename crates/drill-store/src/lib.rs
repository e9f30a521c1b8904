//! Poker Drill's SQLite database: profiles with their answers, schedules, hands, tournaments and paintings, and the saved charts.
//!
//! It opens the database and the export of every earlier release.

mod answers;
mod backup;
mod charts;
mod error;
mod export;
mod findings;
mod grounds;
mod hand_filter;
mod hand_lists;
mod hands;
mod import;
mod ledger;
mod memory;
mod name;
mod new_hands;
mod opponents;
mod paintings;
mod privacy;
mod profile_ids;
mod profiles;
mod results;
mod schema;
mod score;
mod sql;
mod store;
mod tendencies;
mod totals;
mod tournaments;
mod unkeyed_spots;
mod watched_files;

pub use answers::{Activity, Answer, new_id};
pub use backup::{Export, Imported};
pub use charts::{EarlierCharts, RestoredCharts};
pub use error::Error;
pub use export::{read_export, write_export};
pub use findings::{Findings, MistakeDrill};
pub use grounds::Grounds;
pub use hand_filter::{Depth, HandEntry, HandFilter, HandList, HandOrder};
pub use hands::{HandId, HandReview, StoredHand, read_prizes, read_stored};
pub use import::{Destination, Import, ImportedHands};
pub use memory::{Level, SkillRecord};
pub use name::ProfileName;
pub use new_hands::NewHand;
pub use opponents::{Figure, Opponent, OpponentFilter, Opponents};
pub use paintings::PaintedRange;
pub use results::{GraphPoint, PlayerResults, Sums, Winnings};
pub use score::Score;
pub use store::Store;
pub use totals::Record;
pub use tournaments::{NewSummary, TournamentTotals, Tournaments};

/// Seconds since the start of 1970, in UTC.
pub type Time = i64;

const DAY: Time = 86_400;
