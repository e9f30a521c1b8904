//! The betting on a turn's rivers, played between buckets of strength with no card removal.
//!
//! It has the tree and the learning of any river. A row has a block for each bucket, and a river in each lane.

use std::array::from_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::buckets::{BUCKETS, buckets};
use super::kinds::TurnKinds;
use super::lines::Lines;
use super::showdown::{pay, settle};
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
struct RiverGroup {
    /// For two hands, the chance of each lane's river over the product of their free shares.
    chances: Lanes,
    standings: ByPlayer<Vec<[Standing; WIDTH]>>,
    stores: ByPlayer<Mutex<Store>>,
}

pub(super) struct Betting {
    strata: Vec<Stratum>,
    groups: Vec<RiverGroup>,
    /// Each player's combos. Reach is held as a share of them, since a compact average has no room for more than 1.
    combos: ByPlayer<f32>,
}

#[derive(Default)]
pub(super) struct Scratch {
    /// The opponent's reach and the player's gains, for each [`Lines`] and kind of hand.
    by_kind: Vec<Lanes>,
    gains: Vec<Lanes>,
    /// The river's rows.
    reach: Vec<Lanes>,
    values: Vec<Lanes>,
}

fn walk(layout: &Layout, player: Player) -> Walk<'_> {
    Walk { tree: &layout.river().players[player], blocks: BUCKETS, locks: Vec::new() }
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
            let buckets = buckets(turn, rivers);
            for player in Player::ALL {
                for (kind, standing) in standings[player].iter_mut().enumerate() {
                    standing[lane] = Standing {
                        cell: Place::new(usize::from(buckets[player][kind]) * WIDTH + lane),
                        free: 1.0 - turn.hands[player].kinds[kind].outcome(rivers).held / cards,
                    };
                }
            }
        }
        let stores = ByPlayer::from_fn(|player| Mutex::new(Store::new(cell_count(layout, player), true)));
        Self { chances, standings, stores }
    }

    fn store(&self, player: Player) -> MutexGuard<'_, Store> {
        self.stores[player].lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fills the river's entry rows for these lines, from the reach of each kind of hand.
    #[inline(always)]
    fn enter<V: Vector>(&self, player: Player, lines: &Lines, by_kind: &[V], scale: f32, rows: &mut [V]) {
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
    fn leave<V: Vector>(&self, player: Player, lines: &Lines, rows: &[V], scale: f32, gains: &mut [V]) {
        let mut squares: [Square<V>; BUCKETS] = [[V::zero(); WIDTH]; BUCKETS];
        read_squares(rows, &lines.entries, &mut squares);
        // The lanes of all-in lines gain nothing.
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
            * ByPlayer::from_fn(|player| Store::bytes(cell_count(layout, player), true)).sum()
    }

    /// What the betting adds to a check-down, for each [`Lines`] and kind of hand. `reach` has the opponent's hands
    /// for each [`Lines`].
    #[inline(always)]
    pub(super) fn gains<'a, V: Vector>(
        &self,
        pass: &Pass,
        turn: &TurnKinds,
        lines: &[Lines],
        reach: &[V],
        scratch: &'a mut Scratch,
    ) -> &'a [V] {
        let Pass { layout, player, .. } = *pass;
        let mode = pass.mode.for_buckets();
        let other = player.other();
        let kinds = turn.hands.as_ref().map(|hands| hands.count_with_dead());
        let gains = V::zeros(&mut scratch.gains, lines.len() * kinds[player]);
        let lines = &lines[..lines.partition_point(|lines| !lines.entries.is_empty())];
        let by_kind = V::zeros(&mut scratch.by_kind, lines.len() * kinds[other]);
        for (sums, reach) in
            by_kind.chunks_exact_mut(kinds[other]).zip(reach.chunks(layout.blocks(other) * WIDTH))
        {
            for (&kind, &weight) in turn.hands[other].of_hand.iter().zip(reach) {
                sums[usize::from(kind)] += weight;
            }
        }

        let tree = layout.river();
        let reach = V::zeros(&mut scratch.reach, tree.players[other].rows * BUCKETS);
        for group in &self.groups {
            for (lines, by_kind) in lines.iter().zip(by_kind.chunks_exact(kinds[other])) {
                group.enter(other, lines, by_kind, 1.0 / self.combos[other], reach);
            }
            group.store(other).walk(&walk(layout, other), Direction::Down, mode, reach);
            let values = V::zeros(&mut scratch.values, tree.players[player].rows * BUCKETS);
            let (reach_rows, _) = reach.as_chunks();
            let (value_rows, _) = values.as_chunks_mut();
            for batch in &tree.players[player].batches {
                settle(batch, reach_rows, value_rows);
            }
            // What is left once the buckets' own check-down is taken away is the gain from betting.
            for lines in lines {
                let payoffs = &lines.payoffs[player];
                for (lane, &entry) in lines.entries.iter().enumerate() {
                    let by_meeting = -payoffs.by_meeting.0[lane];
                    pay(&reach_rows[entry], by_meeting, -payoffs.by_margin.0[lane], &mut value_rows[entry]);
                }
            }
            group.store(player).walk(&walk(layout, player), Direction::Up, mode, values);
            for (lines, gains) in lines.iter().zip(gains.chunks_exact_mut(kinds[player])) {
                group.leave(player, lines, values, self.combos[other], gains);
            }
        }
        gains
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
        let scale = self.combos[player.other()] * TAUGHT_SHARE;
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
