//! The sound deals of the topic "Squeeze play".

use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn follows(premise: &Premise, branch: Branch) -> bool {
        premise.claim == branch
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        let chart = search.chart();
        match branch {
            Branch::Premium => search.preflop(|hand| {
                fit(by_chart(chart, hand, ActionKind::Raise) == Some(Fit::Clear), hand.low() >= Rank::KING)
            }),
            Branch::Speculative if premise.open > 3 * BLIND || premise.stack < 25 * premise.open => None,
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
}
