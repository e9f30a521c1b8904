//! The seeds that share a flop's solve.

use std::collections::VecDeque;
use std::ops::Range;

use drill_core::short_seed;
use drill_spots::SPOTS_PER_SOLVE;

use super::order::{FlopKind, Order};

/// Flop solves whose unused seeds are remembered.
const MOST_FLOPS: usize = 4;

struct SharedFlop {
    kind: FlopKind,
    unused_seeds: Range<u64>,
}

#[derive(Default)]
pub(super) struct Seeds {
    flops: VecDeque<SharedFlop>,
}

impl Seeds {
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
    use drill_spots::{SpotFilters, SpotSkill};

    fn order(street: Street, key: &str) -> Order {
        let skill = Some(SpotSkill::from_key(key).unwrap());
        Order { street, difficulty: DifficultyLevel::Beginner, skill, filters: SpotFilters::default() }
    }

    #[test]
    fn both_players_of_a_matchup_share_a_solve_until_its_seeds_run_out() {
        let mut seeds = Seeds::default();
        let first = seeds.seed_for(&order(Street::Flop, "raiser-in-position:facing-nothing"));
        let unrelated = seeds.seed_for(&order(Street::Flop, "caller-in-position:facing-bet"));
        let opponent = order(Street::River, "caller-out-of-position:facing-bet");
        for step in 1..SPOTS_PER_SOLVE {
            assert_eq!(seeds.seed_for(&opponent), first + step);
        }
        assert_eq!(unrelated % SPOTS_PER_SOLVE, 0);
        assert_eq!(seeds.seed_for(&opponent) % SPOTS_PER_SOLVE, 0);
    }
}
