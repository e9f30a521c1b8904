//! The chart ranges that a story gives its two main players.

use drill_core::Position::{BB, BTN, CO};
use drill_eval::{Chart, PreflopSpot, Range};

use crate::line::Opening;
use crate::scene::Scene;

/// The hands with which each player reaches the flop.
#[derive(Clone, Copy)]
pub(crate) struct Ranges {
    pub(crate) hero: &'static Range,
    pub(crate) villain: &'static Range,
}

impl Ranges {
    /// `None` before the flop.
    pub(crate) fn of(scene: &Scene) -> Option<Self> {
        let facing = if scene.is_multiway() { PreflopSpot::Squeeze } else { PreflopSpot::FacingOpen };
        let opens = |seat| Some(Chart::open(seat)?.raises());
        let defends = |opener| Some(Chart::of(facing, BB, opener)?.calls());
        Some(match scene.line?.opening {
            Opening::Raised => Self { hero: opens(scene.hero)?, villain: defends(scene.hero)? },
            Opening::Defended => Self { hero: defends(scene.villain)?, villain: opens(scene.villain)? },
            Opening::ThreeBet => Self {
                hero: Chart::of(PreflopSpot::FacingOpen, BTN, CO)?.raises(),
                villain: Chart::of(PreflopSpot::ColdThreeBet, BB, BTN)?.calls(),
            },
        })
    }
}
