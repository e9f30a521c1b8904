//! A player's regrets and average strategy on one board, and the walks down and up the street's tree.

use crate::Player;
use crate::cells::{Cells, Compact, Wide};
use crate::lanes::{Lanes, Vector, WIDTH, flat};
use crate::placed_lock::PlacedLock;
use crate::regret::{self, Mode, NodeRows};
use crate::tree::{Node, PlayerTree};

/// A regret and an average.
const NUMBERS_A_WIDE_CELL: usize = 2;

pub(crate) struct Store {
    /// Compact cells; or the regrets, and then the averages.
    numbers: Vec<Lanes>,
    is_compact: bool,
}

pub(crate) struct Walk<'a> {
    pub(crate) tree: &'a PlayerTree,
    pub(crate) blocks: usize,
    /// Only the locks that hold on this board.
    pub(crate) locks: Vec<&'a PlacedLock>,
    /// In a game of three, the opponent whose values are sought. The lines on which that one has folded are left out.
    pub(crate) seen_by: Option<Player>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Direction {
    /// Fills the row of each action with the hands' reach, from the entry rows.
    Down,
    /// Adds each node's value to the row that leads to it, from the values of its actions.
    Up,
}

impl Store {
    pub(crate) fn new(cells: usize, is_compact: bool) -> Self {
        let numbers = bytemuck::zeroed_vec(Self::bytes(cells, is_compact) / size_of::<Lanes>());
        Self { numbers, is_compact }
    }

    pub(crate) fn bytes(cells: usize, is_compact: bool) -> usize {
        let numbers_a_cell = if is_compact { 1 } else { NUMBERS_A_WIDE_CELL };
        cells * numbers_a_cell * size_of::<Lanes>()
    }

    #[inline(always)]
    fn wide<V: Vector>(&mut self) -> Wide<'_, V> {
        let cells = self.numbers.len() / NUMBERS_A_WIDE_CELL;
        let (regrets, averages) = V::slice_mut(&mut self.numbers).split_at_mut(cells);
        Wide { regrets, averages }
    }

    /// Brings the numbers into the processor's cache. A walk that skips nodes would otherwise wait for each.
    #[inline(always)]
    fn fetch(&self) {
        const CACHE_LINE_BYTES: usize = 64;
        let lines = self.numbers.iter().step_by(CACHE_LINE_BYTES / size_of::<Lanes>());
        std::hint::black_box(lines.fold(0, |bits, lanes| bits | lanes.0[0].to_bits()));
    }

    #[inline(always)]
    pub(crate) fn walk<V: Vector>(&mut self, walk: &Walk, direction: Direction, mode: Mode, rows: &mut [V]) {
        if direction == Direction::Down && walk.seen_by.is_some() {
            self.fetch();
        }
        if self.is_compact {
            walk.run(Compact(V::slice_mut(&mut self.numbers)), direction, mode, rows);
        } else {
            walk.run(self.wide(), direction, mode, rows);
        }
    }

    #[inline]
    pub(crate) fn regret(&mut self, cell: usize) -> Lanes {
        if self.is_compact { Compact(&mut self.numbers).regret(cell) } else { self.wide().regret(cell) }
    }

    #[inline]
    pub(crate) fn set_regret(&mut self, cell: usize, regret: Lanes) {
        match self.is_compact {
            true => Compact(&mut self.numbers).set_regret(cell, regret),
            false => self.wide().set_regret(cell, regret),
        }
    }

    /// How often a hand takes each action at the node with this place.
    pub(crate) fn strategy(&mut self, walk: &Walk, place: usize, hand: usize) -> Vec<f32> {
        if let Some(lock) = walk.locks_at(place).filter(|lock| flat(&lock.hands)[hand] > 0.0).last() {
            return lock.shares.clone();
        }
        let node = &walk.tree.nodes[place];
        let start = walk.cell(node, hand / WIDTH, 0);
        let average = |cell| {
            if self.is_compact { Compact(&mut self.numbers).average(cell) } else { self.wide().average(cell) }
        };
        let blocks = (start..start + node.actions.len()).map(average);
        let weights: Vec<_> = blocks.map(|block| block.0[hand % WIDTH]).collect();
        let total: f32 = weights.iter().sum();
        weights.iter().map(|weight| weight / total).collect()
    }
}

impl Walk<'_> {
    fn first_cell(&self, node: &Node) -> usize {
        (node.first_row - self.tree.nodes[0].first_row) * self.blocks
    }

    pub(crate) fn cell(&self, node: &Node, block: usize, action: usize) -> usize {
        self.first_cell(node) + block * node.actions.len() + action
    }

    fn locks_at(&self, place: usize) -> impl Iterator<Item = &PlacedLock> {
        self.locks.iter().copied().filter(move |lock| lock.node == place)
    }

    #[inline(always)]
    fn run<V: Vector>(&self, mut cells: impl Cells<V>, direction: Direction, mode: Mode, rows: &mut [V]) {
        let count = self.tree.nodes.len();
        for step in 0..count {
            let place = if direction == Direction::Down { step } else { count - 1 - step };
            let node = &self.tree.nodes[place];
            let mode = match self.seen_by {
                Some(other) if node.at.round.seats[other].has_folded => continue,
                Some(other) if other != node.averaged_for => mode.without_averaging(),
                _ => mode,
            };
            let len = node.actions.len() * self.blocks;
            let cells = &mut cells.part(self.first_cell(node), len);
            let (earlier, own) = rows.split_at_mut(node.first_row * self.blocks);
            let parent = &mut earlier[node.parent_row * self.blocks..][..self.blocks];
            let rows = &mut NodeRows { parent, actions: &mut own[..len] };
            let parent_before = self.locks_at(place).next().map(|_| rows.parent.to_vec());
            // Naming the usual counts lets their loops unroll.
            match (direction, node.actions.len()) {
                (Direction::Down, 2) => regret::descend(cells, 2, mode, rows),
                (Direction::Down, 3) => regret::descend(cells, 3, mode, rows),
                (Direction::Down, actions) => regret::descend(cells, actions, mode, rows),
                (Direction::Up, 2) => regret::ascend(cells, 2, mode, rows),
                (Direction::Up, 3) => regret::ascend(cells, 3, mode, rows),
                (Direction::Up, actions) => regret::ascend(cells, actions, mode, rows),
            }
            if let Some(parent_before) = parent_before {
                for lock in self.locks_at(place) {
                    overrule(lock, direction, &parent_before, rows);
                }
            }
        }
    }
}

/// Replaces what a node did for the locked hands.
#[inline(always)]
fn overrule<V: Vector>(lock: &PlacedLock, direction: Direction, parent_before: &[V], rows: &mut NodeRows<V>) {
    let blocks = parent_before.len();
    for (block, &locked) in V::slice(&lock.hands).iter().enumerate() {
        let mut value = parent_before[block];
        for (action, &share) in lock.shares.iter().enumerate() {
            let cell = &mut rows.actions[action * blocks + block];
            match direction {
                Direction::Down => *cell = locked.if_positive(parent_before[block] * V::all(share), *cell),
                Direction::Up => value += *cell * V::all(share),
            }
        }
        rows.parent[block] = locked.if_positive(value, rows.parent[block]);
    }
}
