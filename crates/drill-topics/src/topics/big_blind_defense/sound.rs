//! The sound deals of the topic "Big blind defense".

use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

/// A chart frequency under which a hand counts as never folding.
const NEVER: f32 = 0.05;

impl Sound for Rules {
    fn follows(premise: &Premise, branch: Branch) -> bool {
        premise.claim == branch
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        // The chart answers an open of 2.5 BB: a smaller one folds fewer hands, and a larger calls fewer.
        let chart = search.chart();
        match branch {
            Branch::Strong => search.preflop(|hand| {
                let is_for_value = hand.is_pair() || hand.high() >= Rank::KING && hand.low() >= Rank::JACK;
                by_chart(chart, hand, ActionKind::Raise).filter(|_| is_for_value)
            }),
            Branch::Playable if premise.open <= 3 * BLIND && premise.stack >= 40 * BLIND => {
                search.preflop(|hand| {
                    let never_folds = |hand| chart.frequency(hand, ActionKind::Fold) < NEVER;
                    let kicker =
                        Rank::new(hand.low().value() - 1).filter(|_| !hand.is_pair()).unwrap_or(hand.low());
                    let weaker = HandClass::new(hand.high(), kicker, hand.is_suited());
                    by_chart(chart, hand, ActionKind::Call)
                        .filter(|_| never_folds(hand) && never_folds(weaker))
                })
            }
            Branch::Weak if premise.open >= 3 * BLIND => {
                search.preflop(|hand| by_chart(chart, hand, ActionKind::Fold))
            }
            Branch::Playable | Branch::Weak => None,
        }
    }
}
