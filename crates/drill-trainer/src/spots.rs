//! Deals solved spots, from the library, from those that have been prepared, or by a solve.

mod order;
mod seeds;

use std::sync::{Arc, Mutex, OnceLock};

use drill_core::{Street, short_seed};
use drill_preflop::ChartBook;
use drill_spots::{Dealer, Library};
pub(crate) use order::Order;
use seeds::Seeds;

use crate::preparer::Preparer;
use crate::solving::{Permit, Permits};
use crate::{Error, Exercise, SpotFilters, Stop, lock};

/// What the callers and the background thread share.
struct Shared {
    book: Arc<ChartBook>,
    dealer: OnceLock<Dealer<'static>>,
    seeds: Mutex<Seeds>,
}

impl Shared {
    fn dealer(&self) -> Result<&Dealer<'static>, Error> {
        let library = Library::builtin().map_err(Error::invalid)?;
        Ok(self.dealer.get_or_init(|| Dealer::with_charts(library, self.book.charts().clone())))
    }

    /// `None` where this seed has no spot worth teaching.
    fn deal(&self, order: &Order, filters: SpotFilters, seed: u64) -> Result<Option<Exercise>, Error> {
        match self.dealer()?.deal(&order.request(filters).seed(seed)) {
            Ok(spot) => {
                let mut exercise = Exercise::from(spot);
                exercise.question.spot = Some(filters).filter(|filters| !filters.is_empty());
                Ok(Some(exercise))
            }
            Err(drill_spots::Error::Exhausted) => Ok(None),
            Err(error) => Err(Error::invalid(error)),
        }
    }

    fn solve(&self, order: &Order) -> Result<Option<Exercise>, Error> {
        let seed = lock(&self.seeds).seed_for(order);
        self.deal(order, order.for_solving(), seed)
    }
}

pub(crate) struct Spots {
    shared: Arc<Shared>,
    pub(crate) prepared: Preparer<Order>,
    solving: Permits,
}

impl Spots {
    pub(crate) fn new(book: Arc<ChartBook>) -> Self {
        let shared = Arc::new(Shared { book, dealer: OnceLock::new(), seeds: Mutex::default() });
        let in_background = Arc::clone(&shared);
        let prepared = Preparer::new(move |order| in_background.solve(order).ok().flatten());
        Self { shared, prepared, solving: Permits::default() }
    }

    /// Whether it can be dealt with no flop solve.
    pub(crate) fn is_in_library(&self, order: &Order) -> bool {
        self.shared.dealer().is_ok_and(|dealer| dealer.is_in_library(&order.request(order.for_library())))
    }

    /// `None` for an order that needs no solve.
    fn permit(&self, order: &Order) -> Result<Option<Permit<'_>>, Error> {
        if order.street == Street::Flop && self.is_in_library(order) {
            return Ok(None);
        }
        self.solving.take(&Stop::default()).map(Some)
    }

    /// The spot that a seed deals with exactly the order's filters.
    pub(crate) fn of_seed(&self, order: &Order, seed: u64) -> Result<Exercise, Error> {
        let _permit = self.permit(order)?;
        let dealt = self.shared.deal(order, order.filters, seed)?;
        dealt.ok_or_else(|| Error::invalid(drill_spots::Error::Exhausted))
    }

    /// A prepared spot, or else the library's, or else one from a flop that is solved now.
    /// `None` where no spot worth teaching was found.
    pub(crate) fn take(&self, order: &Order) -> Result<Option<Exercise>, Error> {
        if let Some(exercise) = self.prepared.take(order) {
            return Ok(Some(exercise));
        }
        let _permit = self.permit(order)?;
        if self.is_in_library(order) {
            return self.shared.deal(order, order.for_library(), short_seed());
        }
        match self.prepared.wait_for(order) {
            Some(exercise) => Ok(Some(exercise)),
            None => self.shared.solve(order),
        }
    }
}
