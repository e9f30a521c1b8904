//! Poker arithmetic: board textures, draw equities and pot odds.

mod odds;
mod texture;

pub use odds::{DrawType, required_equity, required_fold_frequency};
pub use texture::{Texture, has_flush_draw, has_straight_draw};
