//! The charts and ranges that sound deals rest on.

use std::sync::OnceLock;

use drill_core::ActionKind::{self, Call, Raise};
use drill_core::Position::{self, BB, BTN, CO};
use drill_eval::{Chart, Charts, Range};

use crate::betting::Opening;
use crate::preflop_line::{charted_seat, empty_line, line_so_far, seat_number, six_handed};
use crate::scene::{MOST_SEATS, Scene};

/// The hands with which each player reaches the flop.
#[derive(Clone, Copy)]
pub(crate) struct FlopRanges {
    pub(crate) hero: &'static Range,
    pub(crate) villain: &'static Range,
}

/// The ranges of the last raiser and of the big blind who calls.
struct RaisedPot {
    raiser: Range,
    big_blind: Range,
}

/// The charts that sound deals rest on. The topics' conditions are tuned to the built-in ones.
///
/// The ranges of each pot are worked out when they are first needed.
pub struct TopicCharts {
    charts: &'static Charts,
    /// By the raiser's seat.
    heads_up: [OnceLock<RaisedPot>; MOST_SEATS],
    multiway: [OnceLock<RaisedPot>; MOST_SEATS],
    three_bet: OnceLock<RaisedPot>,
}

impl TopicCharts {
    pub fn new(charts: &'static Charts) -> Self {
        Self {
            charts,
            heads_up: Default::default(),
            multiway: Default::default(),
            three_bet: OnceLock::new(),
        }
    }

    /// The chart of hero's decision in a scene before the flop.
    pub(crate) fn hero_chart(&self, scene: &Scene) -> &'static Chart {
        self.charts
            .chart(&line_so_far(scene).facing(seat_number(scene.hero), charted_seat(scene, scene.hero)))
            .chart
    }

    /// The chart of a seat to which everyone has folded.
    pub(crate) fn opening_chart(&self, position: Position) -> &'static Chart {
        self.charts.chart(&empty_line().facing(seat_number(position), six_handed(position, position))).chart
    }

    /// The hands with which villain makes the raise that hero faces before the flop, where there is one.
    pub(crate) fn raising_range(&self, scene: &Scene) -> Option<&'static Range> {
        let line = line_so_far(scene);
        let (decision, _) =
            line.decisions(seat_number(scene.villain)).find(|(_, kind)| kind.is_aggressive())?;
        Some(self.charts.chart(&decision).chart.raises())
    }

    fn pot_after(&self, actions: &[(Position, ActionKind)], raiser: Position) -> RaisedPot {
        let mut line = empty_line();
        for &(position, kind) in actions {
            line.push(seat_number(position), position, kind);
        }
        let range = |position| line.range(seat_number(position), self.charts).range;
        RaisedPot { raiser: range(raiser), big_blind: range(BB) }
    }

    /// `None` before the flop.
    pub(crate) fn flop_ranges(&'static self, scene: &Scene) -> Option<FlopRanges> {
        let opening = scene.betting?.opening;
        let raiser = if opening == Opening::Defended { scene.villain } else { scene.hero };
        let pot = match opening {
            Opening::ThreeBet => {
                self.three_bet.get_or_init(|| self.pot_after(&[(CO, Raise), (BTN, Raise), (BB, Call)], BTN))
            }
            // The button stands for all the other callers.
            _ if scene.is_multiway() => self.multiway[seat_number(raiser)]
                .get_or_init(|| self.pot_after(&[(raiser, Raise), (BTN, Call), (BB, Call)], raiser)),
            _ => self.heads_up[seat_number(raiser)]
                .get_or_init(|| self.pot_after(&[(raiser, Raise), (BB, Call)], raiser)),
        };
        Some(match opening {
            Opening::Defended => FlopRanges { hero: &pot.big_blind, villain: &pot.raiser },
            Opening::Raised | Opening::ThreeBet => FlopRanges { hero: &pot.raiser, villain: &pot.big_blind },
        })
    }
}
