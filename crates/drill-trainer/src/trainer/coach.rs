//! The solver at the practice table, as the coach and as the opponent.

use drill_bots::RankedCharts;
use drill_play::{Duel, Stop};
use drill_review::Reviewer;
use drill_spots::SpotFilters;

use super::Trainer;
use crate::Error;

impl Trainer {
    /// Gives `work` a reviewer with the charts in use, once the solver has room: for a table's
    /// [`Consultation`](drill_play::Consultation), or to [advance](Duel::advanced) a duel.
    pub fn consult<T: Send>(
        &self,
        stop: Stop,
        work: impl FnOnce(&Reviewer) -> Result<T, drill_play::Error> + Send,
    ) -> Result<T, Error> {
        let reviewer = self.dealers()?.supplies.judge.reviewer.stopped_by(stop.clone());
        Ok(self.solving.solve(&stop, || work(&reviewer))?)
    }

    /// Deals the first hand against the solver, from the ranges in use.
    pub fn duel(&self, filters: SpotFilters, seed: u64) -> Result<Duel, Error> {
        let book = self.chart_book()?;
        let bots_charts = RankedCharts::new(book.charts().base().clone());
        Ok(Duel::new(filters, book.source(), &bots_charts, seed)?)
    }
}
