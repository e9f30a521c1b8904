//! Which preflop charts a trainer deals from.

use std::path::Path;
use std::sync::Arc;

use drill_eval::Charts;
use drill_play::lock;
use drill_preflop::ChartBook;
use drill_review::Reviewer;
use drill_store::{EarlierCharts, Grounds, Store};

use super::Trainer;
use crate::Error;
use crate::dealing::Dealers;
use crate::hands::Judge;
use crate::kind::Supplies;

pub(super) const MOST_CACHE_BYTES: u64 = 1_000_000_000;

fn parse(text: &str) -> Result<Charts, Error> {
    text.parse().map_err(Error::invalid)
}

impl Trainer {
    /// The text of the player's own charts, where any are in use. Every profile shares them.
    pub fn own_charts(&self) -> Result<Option<String>, Error> {
        let unsaved = lock(&self.unsaved_charts).clone();
        Ok(unsaved.map_or_else(|| lock(&self.store).charts(), |text| Ok(Some(text)))?)
    }

    /// The charts that are stored in a folder's database. It makes no database where there is none.
    pub fn saved_charts(folder: &Path) -> Result<Option<Charts>, Error> {
        let text = if Store::exists_in(folder) { Store::open(folder)?.charts()? } else { None };
        text.as_deref().map(parse).transpose()
    }

    /// The charts that were once saved and are no longer in use, the latest first.
    pub fn earlier_charts(&self) -> Result<Vec<EarlierCharts>, Error> {
        Ok(lock(&self.store).earlier_charts()?)
    }

    /// Stores the player's own charts, and sets any others [aside](Trainer::earlier_charts), or with `None` goes back to the built-in ones.
    /// Stored verdicts then no longer count, and are made again in the background as each profile is used.
    /// On any failure, the charts in use stay.
    pub fn save_charts(&self, text: Option<&str>) -> Result<(), Error> {
        text.map(parse).transpose()?;
        lock(&self.store).save_charts(text)?;
        *lock(&self.unsaved_charts) = None;
        Ok(())
    }

    /// Uses these charts in place of the stored ones, until the trainer is dropped or others are saved.
    pub fn use_charts(&self, text: &str) -> Result<(), Error> {
        parse(text)?;
        *lock(&self.unsaved_charts) = Some(text.to_owned());
        Ok(())
    }

    pub fn chart_book(&self) -> Result<Arc<ChartBook>, Error> {
        Ok(Arc::clone(&self.dealers()?.supplies.book))
    }

    /// Another process may have saved charts, so the text is compared each time.
    pub(crate) fn dealers(&self) -> Result<Arc<Dealers>, Error> {
        let text = self.own_charts()?;
        let mut latest = lock(&self.dealers);
        if let Some((_, dealers)) = latest.as_ref().filter(|(in_use, _)| *in_use == text) {
            return Ok(Arc::clone(dealers));
        }
        let charts = text.as_deref().map_or_else(|| Ok(Charts::builtin().clone()), parse)?;
        let book = Arc::new(ChartBook::new(charts.clone()));
        let reviewer = Reviewer::new(charts).with_cache(&self.cache, MOST_CACHE_BYTES);
        let grounds = Grounds::of(text.as_deref());
        lock(&self.store).grounds = grounds;
        let judge = Judge { reviewer, grounds };
        let supplies = Supplies {
            book,
            judge,
            store: Arc::clone(&self.store),
            solving: Arc::clone(&self.solving),
            preflop: Arc::clone(&self.preflop),
        };
        let dealers = Arc::new(Dealers::new(supplies));
        *latest = Some((text, Arc::clone(&dealers)));
        Ok(dealers)
    }
}
