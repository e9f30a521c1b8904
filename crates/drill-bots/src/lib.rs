//! Bots with personalities, reads on them, and a coach.
//!
//! The bots and the coach follow model-labelled charts and rules of thumb, with sampled equity against an
//! estimated range. Nothing here is a solver's answer. They see one seat's view, and never sleep.
//!
//! ```
//! use drill_bots::{Family, Observed, RankedCharts, Simulation};
//! use drill_eval::Charts;
//!
//! let charts = RankedCharts::new(Charts::builtin().clone());
//! let seats = ["maniac:medium", "tag", "tag", "tag", "tag", "tag"].map(|seat| seat.parse().unwrap());
//! let mut simulation = Simulation::new(&seats, 1, &charts)?;
//! let mut maniac = Observed::default();
//! for _ in 0..200 {
//!     let played = simulation.play_hand();
//!     maniac.record(played.hand.table(), played.seat_of(0), &played.think_ms);
//! }
//! assert_eq!(maniac.read().map(|read| read.family), Some(Family::Maniac));
//! # Ok::<(), drill_table::SetupError>(())
//! ```

mod bot;
mod classify;
mod closing_call;
mod coach;
mod leanings;
mod likely_range;
mod noise;
mod observe;
mod patterns;
mod personality;
mod profile;
mod review;
mod simulation;
mod strategy;
mod timer;
mod visibility;

pub use bot::{Bot, TimedAction};
pub use classify::Read;
pub use closing_call::ClosingCall;
pub use coach::{Advice, advise};
pub use leanings::Leanings;
pub use likely_range::LikelyRange;
pub use observe::{Observed, Ratio, Stats};
pub use patterns::{Patterns, Sizing, TimingTell};
pub use profile::{Archetype, Family, Profile, SkillLevel};
pub use review::Review;
pub use simulation::{Played, Simulation, WinRate};
pub use strategy::RankedCharts;
pub use visibility::{Dossier, Visibility};
