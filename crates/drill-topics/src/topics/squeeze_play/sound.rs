//! The sound deals of T11.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Story, branch: Branch) -> bool {
        story.claim == branch
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        let chart = Self::chart(story)?;
        match branch {
            Branch::Premium => search.preflop(|hand| {
                fit(by_chart(chart, hand, ActionKind::Raise) == Some(Fit::Clear), hand.low() >= Rank::KING)
            }),
            Branch::Speculative if story.open > 3 * BLIND || story.stack < 25 * story.open => None,
            Branch::Speculative => search.preflop(|hand| {
                let is_connector = hand.is_suited() && hand.high() <= Rank::JACK;
                let hits_hard = hand.is_pair() && hand.high() < Rank::TEN || is_connector;
                by_chart(chart, hand, ActionKind::Call).filter(|_| hits_hard)
            }),
            Branch::Weak => search.preflop(|hand| {
                by_chart(chart, hand, ActionKind::Fold).filter(|_| !hand.is_suited() && !hand.is_pair())
            }),
        }
    }

    fn chart(_: &Story) -> Option<&'static Chart> {
        Chart::of(PreflopSpot::Squeeze, BTN, UTG)
    }
}
