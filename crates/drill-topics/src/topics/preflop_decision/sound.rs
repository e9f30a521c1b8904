//! The sound deals of T1.

use super::Branch::{self, FacingOpen, FacingThreeBet, Open};
use super::Side::{Early, Late};
use super::{Rules, Spot, Story};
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

    fn follows(story: &Story, branch: Branch) -> bool {
        matches!(
            (story.spot, branch),
            (Spot::Unopened, Open(..)) | (Spot::Opened, FacingOpen(..)) | (Spot::ThreeBet, FacingThreeBet(_))
        )
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        let (category, side) = match branch {
            Open(category, side) | FacingOpen(category, side) => (category, side),
            FacingThreeBet(category) => (category, story.side()),
        };
        let action = search.action(Self::lesson(story, branch).best());
        // The charts are for 100 BB. Short stacks jam or fold the middling hands instead.
        let least_stack = match (category, action) {
            (Premium, _) | (Trash, ActionKind::Fold) if story.spot != Spot::ThreeBet => 0,
            (Premium | Strong, ActionKind::Raise) => 25,
            (Trash, _) | (_, ActionKind::Call) => 70,
            _ => 40,
        };
        // The first three seats of a full table play tighter than any six-handed chart.
        let is_tighter = story.table.len() == 9 && story.hero.min(story.villain) < Position::LJ;
        let holds_anyway = action == ActionKind::Fold || matches!(branch, Open(..) | FacingOpen(Premium, _));
        if side != story.side() || story.stack < least_stack * BLIND || is_tighter && !holds_anyway {
            return None;
        }
        let (chart, opens) = (Self::chart(story)?, Chart::open(story.hero));
        search.preflop(|hand| {
            let has_opened = opens.is_some_and(|chart| chart.main_action(hand) == ActionKind::Raise);
            let is_in_the_story = match branch {
                FacingThreeBet(_) => has_opened,
                FacingOpen(Trash, Late) => hand.is_suited() == story.is_deep_enough_to_bluff(),
                _ => true,
            };
            by_chart(chart, hand, action).filter(|_| is_in_the_story)
        })
    }

    fn chart(story: &Story) -> Option<&'static Chart> {
        let spot = match story.spot {
            Spot::Unopened => PreflopSpot::Open,
            Spot::Opened => PreflopSpot::FacingOpen,
            Spot::ThreeBet => PreflopSpot::FacingThreeBet,
        };
        Chart::of(spot, story.hero, story.villain)
    }
}
