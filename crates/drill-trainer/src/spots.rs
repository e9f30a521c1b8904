//! Deals solved spots, and prepares them in the background so that the next is ready when the player is.
//!
//! No solve runs under the stock's lock.

mod order;
mod stock;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;

use drill_core::{Street, short_seed};
use drill_preflop::ChartBook;
use drill_spots::{Dealer, Library};
pub(crate) use order::Order;
use stock::Stock;

use crate::{Error, Exercise, SpotFilters, lock};

/// Solves that callers may wait on at once, besides the one in the background.
const MOST_SOLVES: usize = 2;

/// What the callers and the background thread share.
struct Shared {
    book: Arc<ChartBook>,
    dealer: OnceLock<Dealer<'static>>,
    stock: Mutex<Stock>,
    /// Signalled when the background thread has finished an order.
    finished: Condvar,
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
        let seed = lock(&self.stock).seed_for(order);
        self.deal(order, order.for_solving(), seed)
    }

    fn start_an_order(&self) -> Option<Order> {
        let mut stock = lock(&self.stock);
        stock.in_progress = stock.waiting.pop_front();
        stock.in_progress
    }

    /// The background thread. It leaves half of the cores to the requests.
    fn work(&self, wake_ups: &Receiver<()>) {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build() else { return };
        while wake_ups.recv().is_ok() {
            while let Some(order) = self.start_an_order() {
                let _finished = Finished(self);
                // A refusal is left for the request that wants this spot to meet.
                if let Ok(Some(exercise)) = pool.install(|| self.solve(&order)) {
                    lock(&self.stock).put(order, exercise);
                }
            }
        }
    }
}

/// Wakes those who wait for the order in progress, even after a panic.
struct Finished<'a>(&'a Shared);

impl Drop for Finished<'_> {
    fn drop(&mut self) {
        lock(&self.0.stock).in_progress = None;
        self.0.finished.notify_all();
    }
}

/// One of the [`MOST_SOLVES`].
struct Permit<'a>(&'a AtomicUsize);

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

pub(crate) struct Spots {
    shared: Arc<Shared>,
    /// The background thread starts with the first order, and ends when this is dropped.
    wake_up: OnceLock<SyncSender<()>>,
    solving: AtomicUsize,
}

impl Drop for Spots {
    fn drop(&mut self) {
        self.prepare(&[]);
    }
}

impl Spots {
    pub(crate) fn new(book: Arc<ChartBook>) -> Self {
        let shared =
            Shared { book, dealer: OnceLock::new(), stock: Mutex::default(), finished: Condvar::new() };
        Self { shared: Arc::new(shared), wake_up: OnceLock::new(), solving: AtomicUsize::new(0) }
    }

    pub(crate) fn is_ready(&self, order: &Order) -> bool {
        lock(&self.shared.stock).has(order)
    }

    /// Whether it can be dealt with no flop solve.
    pub(crate) fn is_in_library(&self, order: &Order) -> bool {
        self.shared.dealer().is_ok_and(|dealer| dealer.is_in_library(&order.request(order.for_library())))
    }

    /// Has the first few of these dealt in the background, in place of any that have not been started.
    pub(crate) fn prepare(&self, orders: &[Order]) {
        lock(&self.shared.stock).want(orders);
        if orders.is_empty() {
            return;
        }
        let wake_up = self.wake_up.get_or_init(|| {
            let (sender, receiver) = mpsc::sync_channel(1);
            let shared = Arc::clone(&self.shared);
            // Without the thread, every spot is dealt when it is asked for.
            _ = thread::Builder::new().spawn(move || shared.work(&receiver));
            sender
        });
        _ = wake_up.try_send(());
    }

    /// `None` for an order that needs no solve.
    fn permit(&self, order: &Order) -> Result<Option<Permit<'_>>, Error> {
        if order.street == Street::Flop && self.is_in_library(order) {
            return Ok(None);
        }
        let others = self.solving.fetch_add(1, Ordering::Relaxed);
        let permit = Permit(&self.solving);
        if others < MOST_SOLVES { Ok(Some(permit)) } else { Err(Error::Busy) }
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
        if let Some(exercise) = lock(&self.shared.stock).take(order) {
            return Ok(Some(exercise));
        }
        let _permit = self.permit(order)?;
        if self.is_in_library(order) {
            return self.shared.deal(order, order.for_library(), short_seed());
        }
        match self.wait_for(order) {
            Some(exercise) => Ok(Some(exercise)),
            None => self.shared.solve(order),
        }
    }

    /// Takes the spot from the background thread where that has started it, and otherwise withdraws the order.
    fn wait_for(&self, order: &Order) -> Option<Exercise> {
        let mut stock = lock(&self.shared.stock);
        stock.waiting.retain(|waiting| waiting != order);
        let waited = self.shared.finished.wait_while(stock, |stock| stock.in_progress == Some(*order));
        waited.unwrap_or_else(PoisonError::into_inner).take(order)
    }
}
