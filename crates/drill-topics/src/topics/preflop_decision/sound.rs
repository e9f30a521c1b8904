//! The sound deals of the topic "Preflop decision".

use super::Branch::{self, FacingOpen, FacingThreeBet, Open};
use super::SeatGroup::{Early, Late};
use super::{ActionSoFar, Premise, Rules};
use crate::category::Category::{Playable, Premium, Strong, Trash};
use crate::sound::prelude::*;

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        match (branch, level) {
            (Open(Playable, Early), Beginner) => {
                Some("only the weakest playable hand folds, and that is close")
            }
            (FacingOpen(Trash, Late), Beginner) => {
                Some("the deep-stacked bluff with a low suited connector is close")
            }
            _ => None,
        }
    }

    fn follows(premise: &Premise, branch: Branch) -> bool {
        matches!(
            (premise.so_far, branch),
            (ActionSoFar::Unopened, Open(..))
                | (ActionSoFar::Opened, FacingOpen(..))
                | (ActionSoFar::ThreeBet, FacingThreeBet(_))
        )
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        let (category, seat_group) = match branch {
            Open(category, seat_group) | FacingOpen(category, seat_group) => (category, seat_group),
            FacingThreeBet(category) => (category, premise.seat_group()),
        };
        // The decision table is for pots that nobody has limped into.
        if premise.has_a_limp() {
            return None;
        }
        let action = search.action(Self::lesson(premise, branch).best_index());
        // The charts are for 100 BB. Short stacks jam or fold the middling hands instead.
        let least_big_blinds = match (category, action) {
            (Premium, _) | (Trash, ActionKind::Fold) if premise.so_far != ActionSoFar::ThreeBet => 0,
            (Premium | Strong, ActionKind::Raise) => 25,
            (Trash, _) | (_, ActionKind::Call) => 70,
            _ => 40,
        };
        // The first three seats of a full table play tighter than any six-handed chart.
        let is_tighter = premise.is_full_ring() && premise.hero.min(premise.villain) < Position::LJ;
        let holds_anyway = action == ActionKind::Fold || matches!(branch, Open(..) | FacingOpen(Premium, _));
        if seat_group != premise.seat_group()
            || premise.stack < least_big_blinds * BLIND
            || is_tighter && !holds_anyway
        {
            return None;
        }
        let chart = search.chart();
        let opens =
            (premise.so_far == ActionSoFar::ThreeBet).then(|| search.charts.opening_chart(premise.hero));
        search.preflop(|hand| {
            let has_opened = opens.is_some_and(|chart| chart.main_action(hand) == ActionKind::Raise);
            let is_in_the_premise = match branch {
                FacingThreeBet(_) => has_opened,
                FacingOpen(Trash, Late) => hand.is_suited() == premise.is_deep_enough_to_bluff(),
                _ => true,
            };
            by_chart(chart, hand, action).filter(|_| is_in_the_premise)
        })
    }
}
