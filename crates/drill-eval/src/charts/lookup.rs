//! The chart for a decision, or the nearest one where none fits.

use drill_core::Position;

use super::{Chart, Charts};
use crate::PreflopDecision;

/// The chart that serves a decision.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ChartMatch<'a> {
    /// The chart.
    pub chart: &'a Chart,
    decision: PreflopDecision,
}

impl ChartMatch<'_> {
    /// A sentence for each way in which the chart does not fit the decision. Empty where it fits.
    pub fn stand_ins(&self) -> Vec<String> {
        let PreflopDecision { hero, villain, players, .. } = self.decision;
        let fits = self.chart.hero.contains(&hero)
            && (self.chart.villain.is_empty()
                || villain.is_some_and(|seat| self.chart.villain.contains(&seat)))
            && (3..=6).contains(&players);
        let sentence = || format!("A six-handed chart stands in for {}.", hero.player());
        (!fits).then(sentence).into_iter().collect()
    }
}

impl Charts {
    /// The chart of a decision, or the nearest one where none fits.
    pub fn chart(&self, decision: &PreflopDecision) -> ChartMatch<'_> {
        let gap = |seats: &[Position], seat: Position| {
            seats.iter().map(|&other| (other as u8).abs_diff(seat as u8)).min().unwrap_or(0)
        };
        let villain = decision.villain.unwrap_or(decision.hero);
        let in_spot = self.charts.iter().filter(|chart| chart.spot == decision.spot);
        let nearest =
            in_spot.min_by_key(|chart| gap(&chart.hero, decision.hero) + gap(&chart.villain, villain));
        ChartMatch { chart: nearest.expect("every spot has a chart"), decision: *decision }
    }
}
