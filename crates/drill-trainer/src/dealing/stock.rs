//! The drills that are ready, and those that are wanted.

use std::collections::VecDeque;

use crate::kind::Dealt;

/// Each takes some tens of kilobytes. The oldest goes first.
const MOST_READY: usize = 64;
/// How many of the wanted drills are kept ready.
const MOST_AHEAD: usize = 6;

struct Ready<Order> {
    order: Order,
    dealt: Dealt,
}

pub(super) struct Stock<Order> {
    ready: VecDeque<Ready<Order>>,
    /// The most urgent first.
    pub(super) waiting: VecDeque<Order>,
    /// What the background thread is dealing.
    pub(super) in_progress: Option<Order>,
}

impl<Order: Clone + PartialEq> Stock<Order> {
    pub(super) fn new() -> Self {
        Self { ready: VecDeque::new(), waiting: VecDeque::new(), in_progress: None }
    }

    pub(super) fn has(&self, order: &Order) -> bool {
        self.ready.iter().any(|ready| ready.order == *order)
    }

    pub(super) fn take(&mut self, order: &Order) -> Option<Dealt> {
        let place = self.ready.iter().position(|ready| ready.order == *order)?;
        self.ready.remove(place).map(|ready| ready.dealt)
    }

    pub(super) fn put(&mut self, order: Order, dealt: Dealt) {
        self.ready.truncate(MOST_READY - 1);
        self.ready.push_front(Ready { order, dealt });
    }

    /// Replaces the waiting orders with the first few of these that are still to be dealt.
    pub(super) fn want<'a>(&mut self, orders: impl Iterator<Item = &'a Order>)
    where
        Order: 'a,
    {
        let is_lacking = |order: &&Order| !self.has(order) && self.in_progress.as_ref() != Some(*order);
        self.waiting = orders.take(MOST_AHEAD).filter(is_lacking).cloned().collect();
    }
}

#[test]
fn only_a_few_orders_wait_and_none_once_nothing_is_wanted() {
    let orders: Vec<_> = (0..10).collect();
    let mut stock = Stock { in_progress: Some(orders[0]), ..Stock::new() };
    stock.want(orders.iter());
    assert_eq!(stock.waiting, orders[1..MOST_AHEAD].to_vec());
    stock.want([].iter());
    assert!(stock.waiting.is_empty());
}
