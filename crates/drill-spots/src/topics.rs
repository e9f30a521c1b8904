//! The solved decisions behind `drill-gen`'s any-hand dealing. This is not a stable API.

mod pot;

pub use pot::{SCENARIO_CHIP, TopicPot};
