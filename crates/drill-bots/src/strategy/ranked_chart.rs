//! A chart as an order of hands and two widths, so that a bot can play it looser or tighter.

use std::sync::{LazyLock, OnceLock};

use drill_core::ActionKind::{Call, Raise};
use drill_eval::{Chart, Charts, Combo, HandClass, PreflopDecision, Range};

use super::starting_hands::percentiles;

/// Two shares of all starting hands, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shares {
    /// For raising.
    pub(crate) raise: f32,
    /// For playing at all, by a raise or a call.
    pub(crate) play: f32,
}

impl Shares {
    pub(crate) fn map(self, change: impl Fn(f32) -> f32) -> Self {
        Self { raise: change(self.raise), play: change(self.play) }
    }

    pub(crate) fn times(self, factor: f32) -> Self {
        self.map(|share| share * factor)
    }
}

pub(super) struct RankedChart {
    pub(super) chart: &'static Chart,
    /// The hands that raise, and that play.
    pub(super) widths: Shares,
    /// The share of all hands held by a player who is seen to call, even where the chart never does.
    pub(super) seen_call_width: f32,
    raise_percentiles: [f32; HandClass::COUNT],
    play_percentiles: [f32; HandClass::COUNT],
}

impl RankedChart {
    /// The built-in chart of a decision. Each is ranked when it is first needed.
    pub(super) fn of(decision: &PreflopDecision) -> &'static Self {
        static RANKED: LazyLock<Vec<OnceLock<RankedChart>>> =
            LazyLock::new(|| Charts::builtin().iter().map(|_| OnceLock::new()).collect());
        let charts = Charts::builtin();
        let chart = charts.chart(decision).chart;
        let index =
            charts.iter().position(|other| std::ptr::eq(other, chart)).expect("the chart is built in");
        RANKED[index].get_or_init(|| Self::new(chart))
    }

    fn new(chart: &'static Chart) -> Self {
        let width = |range: &Range| range.total_weight() as f32 / Combo::COUNT as f32;
        let raise = width(chart.raises());
        Self {
            chart,
            widths: Shares { raise, play: raise + width(chart.calls()) },
            seen_call_width: width(chart.seen_calls()),
            raise_percentiles: percentiles(|class| chart.frequency(class, Raise)),
            play_percentiles: percentiles(|class| {
                chart.frequency(class, Raise) + chart.frequency(class, Call)
            }),
        }
    }

    /// The hands that are better than this one to raise with, and better to play.
    pub(super) fn percentiles(&self, class: HandClass) -> Shares {
        Shares { raise: self.raise_percentiles[class.index()], play: self.play_percentiles[class.index()] }
    }
}
