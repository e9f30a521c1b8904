//! Deals drills in the background, so that the next is ready when the player is.
//!
//! No solve runs under the stock's lock.

use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;

use drill_play::lock;

use super::candidate::Order;
use super::stock::Stock;
use crate::kind::Dealt;

/// What the callers and the background thread share.
struct Shared {
    stock: Mutex<Stock<Order>>,
    /// Signalled when the background thread has finished an order.
    finished: Condvar,
}

impl Shared {
    /// The background thread. It leaves half of the cores to the requests.
    fn work(&self, wake_ups: &Receiver<()>) {
        let threads = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build() else { return };
        while wake_ups.recv().is_ok() {
            while let Some(order) = self.start_an_order() {
                let _finished = Finished(self);
                // An error is left for the request that wants that drill to meet.
                if let Ok(dealt) = pool.install(|| order.source.prepare(&order.key, order.difficulty)) {
                    lock(&self.stock).put(order, dealt);
                }
            }
        }
    }

    fn start_an_order(&self) -> Option<Order> {
        let mut stock = lock(&self.stock);
        stock.in_progress = stock.waiting.pop_front();
        stock.in_progress.clone()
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

pub(super) struct Preparer {
    shared: Arc<Shared>,
    /// The background thread starts with the first order, and ends when this is dropped.
    wake_up: OnceLock<SyncSender<()>>,
}

impl Default for Preparer {
    fn default() -> Self {
        let shared = Shared { stock: Mutex::new(Stock::new()), finished: Condvar::new() };
        Self { shared: Arc::new(shared), wake_up: OnceLock::new() }
    }
}

impl Drop for Preparer {
    fn drop(&mut self) {
        lock(&self.shared.stock).waiting.clear();
    }
}

impl Preparer {
    pub(super) fn is_ready(&self, order: &Order) -> bool {
        lock(&self.shared.stock).has(order)
    }

    pub(super) fn is_in_progress(&self, order: &Order) -> bool {
        lock(&self.shared.stock).in_progress.as_ref() == Some(order)
    }

    /// Has the first few of these dealt in the background, in place of any that have not been started.
    pub(super) fn prepare<'a>(&self, orders: impl Iterator<Item = &'a Order>) {
        let mut stock = lock(&self.shared.stock);
        stock.want(orders);
        if stock.waiting.is_empty() {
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
    pub(super) fn take(&self, order: &Order) -> Option<Dealt> {
        lock(&self.shared.stock).take(order)
    }

    /// Takes the drill from the background thread where that has started it, and otherwise withdraws the order.
    pub(super) fn wait_for(&self, order: &Order) -> Option<Dealt> {
        let mut stock = lock(&self.shared.stock);
        stock.waiting.retain(|waiting| waiting != order);
        let waited =
            self.shared.finished.wait_while(stock, |stock| stock.in_progress.as_ref() == Some(order));
        waited.unwrap_or_else(PoisonError::into_inner).take(order)
    }
}
