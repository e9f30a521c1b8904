//! A chart as an order of hands and two widths, so that a bot can play it looser or tighter.

use std::fmt;
use std::sync::{Arc, OnceLock};

use drill_core::ActionKind::{Call, Raise};
use drill_eval::{Chart, Charts, Combo, HandClass, PreflopDecision, Range};

use super::starting_hands::percentiles;

/// Two shares of all starting hands, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shares {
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
    /// The shares of all hands that raise, and that play.
    pub(super) widths: Shares,
    /// The share of all hands held by a player who is seen to call, even where the chart never does.
    pub(super) seen_call_width: f32,
    raise_percentiles: [f32; HandClass::COUNT],
    play_percentiles: [f32; HandClass::COUNT],
}

impl RankedChart {
    fn new(chart: &Chart) -> Self {
        let width = |range: &Range| range.total_weight() as f32 / Combo::COUNT as f32;
        let raise = width(chart.raises());
        Self {
            widths: Shares { raise, play: raise + width(chart.calls()) },
            seen_call_width: width(chart.seen_calls()),
            raise_percentiles: percentiles(|class| chart.frequency(class, Raise)),
            play_percentiles: percentiles(|class| {
                chart.frequency(class, Raise) + chart.frequency(class, Call)
            }),
        }
    }

    /// The shares of all hands that rank above this one for raising, and for playing.
    pub(super) fn percentiles(&self, class: HandClass) -> Shares {
        Shares { raise: self.raise_percentiles[class.index()], play: self.play_percentiles[class.index()] }
    }
}

/// The preflop charts that bots and the coach play by. Each chart's hands are put in order when it is first needed,
/// and a clone shares that work, so make one and pass it around.
///
/// ```
/// use drill_bots::{Bot, RankedCharts};
/// use drill_eval::Charts;
///
/// let charts = RankedCharts::new(Charts::builtin().clone());
/// let bots = [Bot::new("nit".parse()?, 1, &charts), Bot::new("lag".parse()?, 2, &charts)];
/// # Ok::<(), drill_core::UnknownName>(())
/// ```
#[derive(Clone)]
pub struct RankedCharts {
    charts: Arc<Charts>,
    first: Arc<Link>,
}

/// The charts ranked so far are a list that only grows, so that threads read it without a lock. A table by index
/// would miss the charts from outside the set, which stand in for those that it lacks.
type Link = OnceLock<Box<Entry>>;

struct Entry {
    chart: usize,
    ranked: RankedChart,
    next: Link,
}

impl RankedCharts {
    pub fn new(charts: Charts) -> Self {
        Self { charts: Arc::new(charts), first: Arc::default() }
    }

    pub(crate) fn chart(&self, decision: &PreflopDecision) -> &Chart {
        self.charts.chart(decision).chart
    }

    pub(super) fn ranked(&self, decision: &PreflopDecision) -> &RankedChart {
        let chart = self.chart(decision);
        let address = std::ptr::from_ref(chart).addr();
        let new_entry =
            || Box::new(Entry { chart: address, ranked: RankedChart::new(chart), next: Link::new() });
        let mut entry = self.first.get_or_init(new_entry);
        while entry.chart != address {
            entry = entry.next.get_or_init(new_entry);
        }
        &entry.ranked
    }
}

impl fmt::Debug for RankedCharts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RankedCharts").finish_non_exhaustive()
    }
}
