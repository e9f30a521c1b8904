//! The betting on a turn's rivers, played between buckets of strength with no card removal.
//!
//! It has the tree and the learning of any river. A row has a block for each bucket, and a river in each lane.

use std::array::from_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::buckets::{BUCKETS, buckets};
use super::kinds::TurnKinds;
use super::lines::Lines;
use super::strata::Stratum;
use crate::boards::BoardNode;
use crate::lanes::{Lanes, Square, Vector, WIDTH, flat, read_squares};
use crate::layout::Layout;
use crate::pass::Pass;
use crate::place::Place;
use crate::store::{Direction, Store, Walk};
use crate::{ByPlayer, Player};

/// The cards that can come on the river, and those that one hand leaves.
const RIVERS: f32 = 48.0;
const RIVERS_FOR_A_HAND: f32 = 46.0;

/// A hand takes only this share of its bucket's regrets, so that it soon finds its own play.
const TAUGHT_SHARE: f32 = 0.4;
/// A number for each bucket of each lane's river.
const CELLS: usize = BUCKETS * WIDTH;

/// Where a kind of hand stands on one lane's river.
#[derive(Clone, Copy, Default)]
struct Standing {
    /// That of its bucket and lane.
    cell: Place,
    /// The share of the lane's cards that it does not hold.
    free: f32,
}

/// Up to [`WIDTH`] strata of rivers.
pub(super) struct RiverGroup {
    /// For a hand of each player, the chance of each lane's river over the product of their free shares.
    chances: Lanes,
    standings: ByPlayer<Vec<[Standing; WIDTH]>>,
    stores: ByPlayer<Mutex<Store>>,
}

pub(super) struct Betting {
    strata: Vec<Stratum>,
    pub(super) groups: Vec<RiverGroup>,
    /// Each player's combos. Reach is held as a share of them, since a compact average has no room for more than 1.
    pub(super) combos: ByPlayer<f32>,
}

fn walk(layout: &Layout, player: Player) -> Walk<'_> {
    Walk { tree: &layout.river().players[player], blocks: BUCKETS, locks: Vec::new(), seen_by: None }
}

fn cell_count(layout: &Layout, player: Player) -> usize {
    layout.river().action_rows(player) * BUCKETS
}

impl RiverGroup {
    fn new(layout: &Layout, turn: &TurnKinds, strata: &[Stratum]) -> Self {
        let mut chances = Lanes::ZERO;
        let mut standings =
            turn.hands.as_ref().map(|hands| vec![[Standing::default(); WIDTH]; hands.kinds.len()]);
        for (lane, rivers) in strata.iter().enumerate() {
            let cards = rivers.iter().map(|&river| turn.rivers[river].len()).sum::<usize>() as f32;
            chances.0[lane] = cards * RIVERS / (RIVERS_FOR_A_HAND * RIVERS_FOR_A_HAND);
            if layout.is_three_way() {
                chances.0[lane] *= RIVERS / RIVERS_FOR_A_HAND;
            }
            let buckets = buckets(turn, rivers);
            for &player in layout.players() {
                for (kind, standing) in standings[player].iter_mut().enumerate() {
                    standing[lane] = Standing {
                        cell: Place::new(usize::from(buckets[player][kind]) * WIDTH + lane),
                        free: 1.0 - turn.hands[player].kinds[kind].outcome(rivers).held / cards,
                    };
                }
            }
        }
        let stores = turn.hands.each(|player| Mutex::new(Store::new(cell_count(layout, player), true)));
        Self { chances, standings, stores }
    }

    fn store(&self, player: Player) -> MutexGuard<'_, Store> {
        self.stores[player].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Walks down an opponent's decisions, or up those of the pass's player.
    #[inline(always)]
    pub(super) fn walk<V: Vector>(&self, pass: &Pass, player: Player, rows: &mut [V]) {
        let direction = if player == pass.player { Direction::Up } else { Direction::Down };
        let seen_by = Some(pass.player).filter(|&it| it != player && pass.layout.is_three_way());
        let walk = Walk { seen_by, ..walk(pass.layout, player) };
        self.store(player).walk(&walk, direction, pass.mode.for_buckets(), rows);
    }

    /// Fills the river's entry rows for these lines, from the reach of each kind of hand.
    #[inline(always)]
    pub(super) fn enter<V: Vector>(
        &self,
        player: Player,
        lines: &Lines,
        by_kind: &[V],
        scale: f32,
        rows: &mut [V],
    ) {
        let mut squares = [[V::zero(); WIDTH]; BUCKETS];
        let cells = squares.as_flattened_mut();
        for (standings, &reach) in self.standings[player].iter().zip(by_kind) {
            for standing in standings {
                cells[standing.cell.within(CELLS)] += reach * V::all(standing.free);
            }
        }
        for (bucket, &square) in squares.iter().enumerate() {
            for (&entry, reach) in lines.entries.iter().zip(V::transpose(square)) {
                rows[entry * BUCKETS + bucket] = reach * V::all(scale);
            }
        }
    }

    /// Adds the values of the river's entry rows for these lines to the gains of each kind of hand.
    #[inline(always)]
    pub(super) fn leave<V: Vector>(
        &self,
        player: Player,
        lines: &Lines,
        rows: &[V],
        scale: f32,
        gains: &mut [V],
    ) {
        let mut squares: [Square<V>; BUCKETS] = [[V::zero(); WIDTH]; BUCKETS];
        read_squares(rows, &lines.entries, &mut squares);
        // The lanes of decided lines gain nothing.
        let scales = V::of(Lanes(from_fn(|lane| if lane < lines.entries.len() { scale } else { 0.0 })));
        for square in &mut squares {
            for (value, chance) in square.iter_mut().zip(self.chances.0) {
                *value = *value * (V::all(chance) * scales);
            }
        }
        let cells = squares.as_flattened();
        for (standings, gain) in self.standings[player].iter().zip(gains) {
            let mut sum = *gain;
            for standing in standings {
                sum += cells[standing.cell.within(CELLS)] * V::all(standing.free);
            }
            *gain = sum;
        }
    }
}

impl Betting {
    pub(super) fn new(layout: &Layout, turn: &TurnKinds, strata: Vec<Stratum>) -> Self {
        Self {
            groups: strata.chunks(WIDTH).map(|strata| RiverGroup::new(layout, turn, strata)).collect(),
            combos: layout.hands.as_ref().map(|hands| flat(&hands.weights).iter().sum()),
            strata,
        }
    }

    /// With this many strata.
    pub(super) fn bytes(layout: &Layout, rivers: usize) -> usize {
        rivers.div_ceil(WIDTH)
            * layout.hands.each(|player| Store::bytes(cell_count(layout, player), true)).sum()
    }

    /// What turns the buckets' values into those of whole ranges.
    pub(super) fn opposing_combos(&self, player: Player) -> f32 {
        self.combos.opponents(player).map(|other| self.combos[other]).product()
    }

    /// Starts a player's hands on a real river from the regrets of their buckets.
    pub(super) fn teach(&self, layout: &Layout, turn: &TurnKinds, player: Player, river: &BoardNode) {
        let card = river.runout.last_card();
        let has_the_card = |stratum: &Stratum| stratum.iter().any(|&kind| turn.rivers[kind].contains(card));
        let place = self.strata.iter().position(has_the_card).expect("every river has a stratum");
        let group = &self.groups[place / WIDTH];
        let lane = place % WIDTH;
        let bucket_of = |hand| {
            let standing = |kind: usize| group.standings[player][kind][lane];
            turn.hands[player].of(hand).map_or(0, |kind| standing(kind).cell.within(CELLS) / WIDTH)
        };
        let blocks = 0..layout.blocks(player);
        let buckets: Vec<[usize; WIDTH]> =
            blocks.map(|block| from_fn(|hand| bucket_of(block * WIDTH + hand))).collect();
        let coarse = walk(layout, player);
        let fine = river.walk(layout, player);
        let mut teacher = group.store(player);
        let mut learner = river.store(player);
        let scale = self.opposing_combos(player) * TAUGHT_SHARE;
        for node in &coarse.tree.nodes {
            for action in 0..node.actions.len() {
                let regrets: [f32; BUCKETS] =
                    from_fn(|bucket| teacher.regret(coarse.cell(node, bucket, action)).0[lane] * scale);
                for (block, buckets) in buckets.iter().enumerate() {
                    let regret = Lanes(buckets.map(|bucket| regrets[bucket % BUCKETS]));
                    learner.set_regret(fine.cell(node, block, action), regret);
                }
            }
        }
    }
}
