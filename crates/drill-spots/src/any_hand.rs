//! Any-hand dealing: a situation first, and then any hand that can be taught there.

mod all_in;
mod dealer;
mod drills;
mod glossary;
mod key;
mod kind;
mod line;
mod pool;
mod pot;
mod preflop;
mod situation;
mod skills;
mod solved;
mod solved_decision;

pub use dealer::AnyHandDealer;
pub use drills::{AnyHandDrills, DealtHand, SEEDS_PER_SITUATION, needs_a_solve, takes_a_depth};
pub use pot::TopicPot;
