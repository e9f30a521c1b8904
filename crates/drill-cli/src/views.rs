//! Results as text for people.

pub(crate) mod exercise;
pub(crate) mod grid;
pub(crate) mod progress;
pub(crate) mod report;
pub(crate) mod results;
pub(crate) mod review;
pub(crate) mod sheet;

use drill_bots::Stats;

/// Each statistic that has a sample, with its size.
pub(crate) fn stats_line(stats: &Stats) -> String {
    let named = [
        ("VPIP", stats.vpip),
        ("PFR", stats.pfr),
        ("fold to c-bet", stats.fold_to_cbet),
        ("WTSD", stats.wtsd),
        ("aggression", stats.aggression),
    ];
    let parts = named
        .iter()
        .filter_map(|(name, ratio)| Some(format!("{name} {:.0}% of {}", ratio.percent()?, ratio.chances)));
    parts.collect::<Vec<_>>().join(" · ")
}
