//! The sound deals of T5.

use std::sync::LazyLock;

use drill_eval::Range;

use super::Stage::{Bubble, Early, FinalTable, Middle};
use super::Verdict::{Fold, Push};
use super::{Branch, Rules, Story};
use crate::sound::prelude::*;

/// Model-labelled jams, well inside what chip equilibrium allows: from the tightest to the widest.
static JAMS: LazyLock<[Range; 6]> = LazyLock::new(|| {
    [
        "99+, AJs+, AQo+",
        "77+, A9s+, KQs, ATo+",
        "66+, A9s+, KJs+, ATo+, KQo",
        "55+, A8s+, KTs+, QJs, ATo+, KQo",
        "44+, A8s+, KTs+, QTs+, JTs, ATo+, KQo",
        "22+, A2s+, K9s+, QTs+, JTs, A8o+, KJo+",
    ]
    .map(|range| range.parse().expect("a valid range"))
});

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        (branch == (Early, Fold) && level == Beginner).then_some("the stack is never over 20 BB there")
    }

    fn follows(story: &Story, (stage, _): Branch) -> bool {
        story.stage == stage
    }

    fn find(story: &Story, branch: Branch, search: &mut Search) -> Option<Found> {
        if story.branch() != branch {
            return None;
        }
        let width = match story.stage {
            Bubble if story.stack < 6 => 3,
            _ if story.stack < 6 => 5,
            Bubble => 1,
            FinalTable => 2,
            Middle => 3,
            Early => 4,
        };
        let button = Chart::open(BTN)?;
        search.preflop(|hand| match branch.1 {
            Push => {
                let holds =
                    |range: &Range| hand.combos().next().is_some_and(|combo| range.weight(combo) > 0.0);
                fit(holds(&JAMS[width]), holds(&JAMS[0]))
            }
            // Short stacks jam suited connectors and hands on the chart's very edge.
            Fold => {
                let is_connected = hand.high().value() - hand.low().value() <= 3;
                let is_well_out = by_chart(button, hand, ActionKind::Fold) == Some(Fit::Clear);
                fit(
                    is_well_out && !(hand.is_suited() && is_connected),
                    !hand.is_suited() && hand.high() < Rank::QUEEN,
                )
            }
        })
    }
}
