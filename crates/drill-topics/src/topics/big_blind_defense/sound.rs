//! The sound deals of T12.

use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(story: &Story, branch: Branch) -> bool {
        story.claim == branch
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        // The chart answers an open of 2.5 BB: a smaller one folds fewer hands, and a larger calls fewer.
        let chart = Self::chart(story)?;
        match branch {
            Branch::Strong => search.preflop(|hand| {
                let is_for_value = hand.is_pair() || hand.high() >= Rank::KING && hand.low() >= Rank::JACK;
                by_chart(chart, hand, ActionKind::Raise).filter(|_| is_for_value)
            }),
            Branch::Playable if story.open <= 3 * BLIND && story.stack >= 40 * BLIND => {
                search.preflop(|hand| {
                    let never_folds = |hand| chart.frequency(hand, ActionKind::Fold) < 0.05;
                    let kicker =
                        Rank::new(hand.low().value() - 1).filter(|_| !hand.is_pair()).unwrap_or(hand.low());
                    let weaker = HandClass::new(hand.high(), kicker, hand.is_suited());
                    by_chart(chart, hand, ActionKind::Call)
                        .filter(|_| never_folds(hand) && never_folds(weaker))
                })
            }
            Branch::Weak if story.open >= 3 * BLIND => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Fold))
            }
            Branch::Playable | Branch::Weak => None,
        }
    }

    fn chart(story: &Story) -> Option<&'static Chart> {
        Chart::of(PreflopSpot::FacingOpen, BB, story.villain)
    }
}
