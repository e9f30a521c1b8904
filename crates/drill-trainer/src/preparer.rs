//! Deals drills in the background, so that the next is ready when the player is.
//!
//! No solve runs under the stock's lock.

mod stock;

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;

use stock::Stock;

use crate::{Exercise, lock};

/// `None` for an order that has failed. Its error is left for the request that wants that drill to meet.
type Deal<Order> = dyn Fn(&Order) -> Option<Exercise> + Send + Sync;

/// What the callers and the background thread share.
struct Shared<Order> {
    deal: Box<Deal<Order>>,
    stock: Mutex<Stock<Order>>,
    /// Signalled when the background thread has finished an order.
    finished: Condvar,
}

impl<Order: Copy + PartialEq + Send + Sync> Shared<Order> {
    /// The background thread. It leaves half of the cores to the requests.
    fn work(&self, wake_ups: &Receiver<()>) {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build() else { return };
        while wake_ups.recv().is_ok() {
            while let Some(order) = self.start_an_order() {
                let _finished = Finished(self);
                if let Some(exercise) = pool.install(|| (self.deal)(&order)) {
                    lock(&self.stock).put(order, exercise);
                }
            }
        }
    }

    fn start_an_order(&self) -> Option<Order> {
        let mut stock = lock(&self.stock);
        stock.in_progress = stock.waiting.pop_front();
        stock.in_progress
    }
}

/// Wakes those who wait for the order in progress, even after a panic.
struct Finished<'a, Order>(&'a Shared<Order>);

impl<Order> Drop for Finished<'_, Order> {
    fn drop(&mut self) {
        lock(&self.0.stock).in_progress = None;
        self.0.finished.notify_all();
    }
}

pub(crate) struct Preparer<Order> {
    shared: Arc<Shared<Order>>,
    /// The background thread starts with the first order, and ends when this is dropped.
    wake_up: OnceLock<SyncSender<()>>,
}

impl<Order> Drop for Preparer<Order> {
    fn drop(&mut self) {
        lock(&self.shared.stock).waiting.clear();
    }
}

impl<Order: Copy + PartialEq + Send + Sync + 'static> Preparer<Order> {
    pub(crate) fn new(deal: impl Fn(&Order) -> Option<Exercise> + Send + Sync + 'static) -> Self {
        let shared =
            Shared { deal: Box::new(deal), stock: Mutex::new(Stock::new()), finished: Condvar::new() };
        Self { shared: Arc::new(shared), wake_up: OnceLock::new() }
    }

    pub(crate) fn is_ready(&self, order: &Order) -> bool {
        lock(&self.shared.stock).has(order)
    }

    pub(crate) fn is_in_progress(&self, order: &Order) -> bool {
        lock(&self.shared.stock).in_progress == Some(*order)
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
            // Without the thread, every drill is dealt when it is asked for.
            _ = thread::Builder::new().spawn(move || shared.work(&receiver));
            sender
        });
        _ = wake_up.try_send(());
    }

    /// The drill, where it is ready.
    pub(crate) fn take(&self, order: &Order) -> Option<Exercise> {
        lock(&self.shared.stock).take(order)
    }

    /// Takes the drill from the background thread where that has started it, and otherwise withdraws the order.
    pub(crate) fn wait_for(&self, order: &Order) -> Option<Exercise> {
        let mut stock = lock(&self.shared.stock);
        stock.waiting.retain(|waiting| waiting != order);
        let waited = self.shared.finished.wait_while(stock, |stock| stock.in_progress == Some(*order));
        waited.unwrap_or_else(PoisonError::into_inner).take(order)
    }
}
