//! The sixteen topics of Poker Drill, and the driver that they share.
//!
//! Applications depend on `drill-gen`, which turns the topics on and gives them their charts.

// A build with only some topics leaves shared helpers unused.
#![cfg_attr(not(feature = "all"), allow(dead_code, unused_imports))]

mod assembly;
#[cfg(feature = "audit")]
pub mod audit;
mod betting;
mod category;
mod class;
mod driver;
#[cfg(test)]
mod edges;
mod evidence;
mod explanation;
mod finding;
mod hint;
mod history;
mod key_title;
mod label;
mod lesson;
mod narration;
mod offer;
mod preflop_line;
mod roller;
mod rule_drills;
mod scene;
mod sound;
mod text;
mod topic;
mod topic_charts;
mod topics;

pub use assembly::RuleDeal;
pub use rule_drills::RuleDrills;
pub use topic_charts::TopicCharts;
pub use topics::enabled_topics;
