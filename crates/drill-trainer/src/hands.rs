//! Replays and reviews a profile's stored hands.

mod judge;
mod replay;
mod reviews_ahead;

pub(crate) use judge::Judge;
pub use replay::Replay;
pub(crate) use reviews_ahead::ReviewsAhead;
