//! The sound deals of the topic "Isolating limpers".

use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(premise: &Premise, branch: Branch) -> bool {
        match branch {
            Branch::PlayableInPosition => premise.hero != SB,
            Branch::PlayableInSmallBlind => premise.hero == SB,
            _ => true,
        }
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        let chart = search.chart();
        let cutoff = search.charts.opening_chart(CO);
        match branch {
            Branch::Premium | Branch::Strong => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Raise))
            }
            Branch::PlayableInPosition if premise.stack >= 40 * BLIND => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Raise))
            }
            Branch::PlayableInSmallBlind if premise.stack >= 50 * BLIND && premise.limpers >= 2 => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Call))
            }
            Branch::PlayableInPosition | Branch::PlayableInSmallBlind => None,
            Branch::Marginal | Branch::Trash => search.preflop(|hand| {
                // From the small blind the price is so good that only the worst hands fold to a crowd.
                let gap = if premise.hero == SB && premise.limpers > 1 { 5 } else { 3 };
                let is_ragged = !hand.is_suited()
                    && hand.high() < Rank::ACE
                    && hand.high().value() - hand.low().value() >= gap;
                let fit =
                    by_chart(cutoff, hand, ActionKind::Fold).and(by_chart(chart, hand, ActionKind::Fold));
                fit.filter(|_| is_ragged)
            }),
        }
    }
}
