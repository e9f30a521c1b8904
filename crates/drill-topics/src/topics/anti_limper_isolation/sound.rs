//! The sound deals of T9.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Story, branch: Branch) -> bool {
        match branch {
            Branch::PlayableInPosition => story.hero != SB,
            Branch::PlayableInSmallBlind => story.hero == SB,
            _ => true,
        }
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        let (chart, cutoff) = (Self::chart(story)?, Chart::open(CO)?);
        match branch {
            Branch::Premium | Branch::Strong => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Raise))
            }
            Branch::PlayableInPosition if story.stack >= 40 * BLIND => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Raise))
            }
            Branch::PlayableInSmallBlind if story.stack >= 50 * BLIND && story.limpers >= 2 => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Call))
            }
            Branch::PlayableInPosition | Branch::PlayableInSmallBlind => None,
            Branch::Marginal | Branch::Trash => search.preflop(|hand| {
                // From the small blind the price is so good that only the worst hands fold to a crowd.
                let gap = if story.hero == SB && story.limpers > 1 { 5 } else { 3 };
                let is_ragged = !hand.is_suited()
                    && hand.high() < Rank::ACE
                    && hand.high().value() - hand.low().value() >= gap;
                let fit =
                    by_chart(cutoff, hand, ActionKind::Fold).and(by_chart(chart, hand, ActionKind::Fold));
                fit.filter(|_| is_ragged)
            }),
        }
    }

    fn chart(story: &Story) -> Option<&'static Chart> {
        Chart::of(PreflopSpot::Isolate, story.hero, UTG)
    }
}
