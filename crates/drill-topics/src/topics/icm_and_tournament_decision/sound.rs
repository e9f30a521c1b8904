//! The sound deals of the topic "Tournament jam or fold".

use std::sync::LazyLock;

use drill_eval::Range;

use super::PushOrFold::{Fold, Push};
use super::TournamentStage::{Bubble, Early, FinalTable, Middle};
use super::{Branch, Premise, Rules};
use crate::sound::prelude::*;

/// Model-labelled jams, well inside what chip equilibrium allows.
struct Jams {
    /// The hands that are a clear jam at every stage.
    clear: Range,
    bubble: Range,
    final_table: Range,
    middle: Range,
    early: Range,
    very_short: Range,
}

static JAMS: LazyLock<Jams> = LazyLock::new(|| {
    let range = |text: &str| text.parse().expect("a valid range");
    Jams {
        clear: range("99+, AJs+, AQo+"),
        bubble: range("77+, A9s+, KQs, ATo+"),
        final_table: range("66+, A9s+, KJs+, ATo+, KQo"),
        middle: range("55+, A8s+, KTs+, QJs, ATo+, KQo"),
        early: range("44+, A8s+, KTs+, QTs+, JTs, ATo+, KQo"),
        very_short: range("22+, A2s+, K9s+, QTs+, JTs, A8o+, KJo+"),
    }
});

/// A stack of fewer big blinds than this jams more widely.
const VERY_SHORT: u32 = 6;

impl Sound for Rules {
    fn left_out(branch: Branch, level: DifficultyLevel) -> Option<&'static str> {
        (branch == (Early, Fold) && level == Beginner).then_some("the stack is never over 20 BB there")
    }

    fn follows(premise: &Premise, (stage, _): Branch) -> bool {
        premise.stage == stage
    }

    fn find(premise: &Premise, branch: Branch, search: &mut CardSearch) -> Option<Found> {
        if premise.branch() != branch {
            return None;
        }
        let jams = match premise.stage {
            Bubble if premise.stack < VERY_SHORT => &JAMS.middle,
            _ if premise.stack < VERY_SHORT => &JAMS.very_short,
            Bubble => &JAMS.bubble,
            FinalTable => &JAMS.final_table,
            Middle => &JAMS.middle,
            Early => &JAMS.early,
        };
        let (_, answer) = branch;
        let button = search.charts.opening_chart(BTN);
        search.preflop(|hand| match answer {
            Push => {
                let holds =
                    |range: &Range| hand.combos().next().is_some_and(|combo| range.weight(combo) > 0.0);
                fit(holds(jams), holds(&JAMS.clear))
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
