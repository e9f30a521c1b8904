//! The spots that are ready, those that are wanted, and the seeds that share a solve.

use std::collections::VecDeque;
use std::ops::Range;

use drill_core::short_seed;
use drill_spots::SPOTS_PER_SOLVE;

use super::order::{FlopKind, Order};
use crate::Exercise;

/// Each takes some tens of kilobytes. The oldest goes first.
const MOST_READY: usize = 64;
/// How many of the wanted spots are kept ready.
const MOST_AHEAD: usize = 6;
/// Flop solves whose unused seeds are remembered.
const MOST_FLOPS: usize = 4;

struct Ready {
    order: Order,
    exercise: Exercise,
}

struct SharedFlop {
    kind: FlopKind,
    unused_seeds: Range<u64>,
}

#[derive(Default)]
pub(super) struct Stock {
    ready: VecDeque<Ready>,
    /// The most urgent first.
    pub(super) waiting: VecDeque<Order>,
    /// What the background thread is dealing.
    pub(super) in_progress: Option<Order>,
    flops: VecDeque<SharedFlop>,
}

impl Stock {
    pub(super) fn has(&self, order: &Order) -> bool {
        self.ready.iter().any(|ready| ready.order == *order)
    }

    pub(super) fn take(&mut self, order: &Order) -> Option<Exercise> {
        let place = self.ready.iter().position(|ready| ready.order == *order)?;
        self.ready.remove(place).map(|ready| ready.exercise)
    }

    pub(super) fn put(&mut self, order: Order, exercise: Exercise) {
        self.ready.truncate(MOST_READY - 1);
        self.ready.push_front(Ready { order, exercise });
    }

    /// Replaces the waiting orders with the first few of these that are still to be dealt.
    pub(super) fn want(&mut self, orders: &[Order]) {
        let is_lacking = |order: &Order| !self.has(order) && self.in_progress != Some(*order);
        self.waiting = orders.iter().copied().take(MOST_AHEAD).filter(is_lacking).collect();
    }

    /// An unused seed of a flop that suits the order, or else the first seed of a new flop.
    pub(super) fn seed_for(&mut self, order: &Order) -> u64 {
        let kind = order.flop_kind();
        let mut suitable = self.flops.iter_mut().filter(|flop| flop.kind == kind);
        if let Some(seed) = suitable.find_map(|flop| flop.unused_seeds.next()) {
            return seed;
        }
        let first = short_seed() / SPOTS_PER_SOLVE * SPOTS_PER_SOLVE;
        self.flops.retain(|flop| !flop.unused_seeds.is_empty());
        self.flops.truncate(MOST_FLOPS - 1);
        self.flops.push_front(SharedFlop { kind, unused_seeds: first + 1..first + SPOTS_PER_SOLVE });
        first
    }
}

#[cfg(test)]
mod tests {
    use drill_core::{DifficultyLevel, Street};

    use super::*;
    use crate::SpotFilters;
    use crate::spot_skill::SpotSkill;

    fn order(street: Street, key: &str) -> Order {
        let skill = Some(SpotSkill::from_key(key).unwrap());
        Order { street, difficulty: DifficultyLevel::Beginner, skill, filters: SpotFilters::default() }
    }

    #[test]
    fn both_players_of_a_matchup_share_a_solve_until_its_seeds_run_out() {
        let mut stock = Stock::default();
        let first = stock.seed_for(&order(Street::Flop, "raiser-in-position:facing-nothing"));
        let unrelated = stock.seed_for(&order(Street::Flop, "caller-in-position:facing-bet"));
        let opponent = order(Street::River, "caller-out-of-position:facing-bet");
        for step in 1..SPOTS_PER_SOLVE {
            assert_eq!(stock.seed_for(&opponent), first + step);
        }
        assert_eq!(unrelated % SPOTS_PER_SOLVE, 0);
        assert_eq!(stock.seed_for(&opponent) % SPOTS_PER_SOLVE, 0);
    }

    #[test]
    fn only_a_few_orders_wait_and_none_once_no_spot_is_wanted() {
        let orders: Vec<_> =
            SpotSkill::dealt_on(Street::Turn).map(|skill| order(Street::Turn, &skill.key())).collect();
        let mut stock = Stock { in_progress: Some(orders[0]), ..Stock::default() };
        stock.want(&orders);
        assert_eq!(stock.waiting, orders[1..MOST_AHEAD].to_vec());
        stock.want(&[]);
        assert!(stock.waiting.is_empty());
    }
}
