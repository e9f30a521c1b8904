//! One walk over every board, which finds the value of each hand of one player.

use std::cell::RefCell;

use drill_core::Street;

use crate::Player;
use crate::boards::{BoardNode, Child};
use crate::lanes::{Instructions, Kernel, Lanes, Vector};
use crate::layout::Layout;
use crate::regret::Mode;
use crate::showdown::Sums;
use crate::store::Direction;
use crate::threads::map_in_order;

/// A turn's rivers are summed in groups of this many and then group by group, whatever the number of threads.
const RIVERS_A_TASK: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Rows {
    /// How often the opponent's hands get to each row.
    pub(crate) reach: Vec<Lanes>,
    /// The player's values, weighted by the opponent's reach.
    pub(crate) values: Vec<Lanes>,
}

thread_local! {
    static SUMS: RefCell<Sums> = RefCell::default();
    /// Rows that are not in use, kept so that a walk allocates none for each board.
    static SPARE: RefCell<Vec<Rows>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub(crate) struct Pass<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) player: Player,
    pub(crate) mode: Mode,
    pub(crate) instructions: Instructions,
    /// Whether the next cards of the walk's first board are shared among threads.
    pub(crate) parallel: bool,
}

/// Going down, the opponent's reach and the hands that end on this street. Going up, the player's decisions.
struct Work<'a> {
    pass: &'a Pass<'a>,
    node: &'a BoardNode,
    direction: Direction,
    rows: &'a mut Rows,
    sums: &'a mut Sums,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Pass { layout, player, mode, .. } = *self.pass;
        let reach = V::slice_mut(&mut self.rows.reach);
        let values = V::slice_mut(&mut self.rows.values);
        if self.direction == Direction::Up {
            let walk = self.node.walk(layout, player);
            return self.node.store(player).walk(&walk, Direction::Up, mode, values);
        }
        let other = player.other();
        self.node.store(other).walk(&self.node.walk(layout, other), Direction::Down, mode, reach);
        values.fill(V::zero());
        let showdown = &self.node.showdowns[player];
        let opposing_blocks = layout.blocks(other);
        for batch in &layout.trees[self.node.runout.depth].players[player].batches {
            showdown.settle(batch, reach, opposing_blocks, values, self.sums);
        }
    }
}

struct AddScaled<'a> {
    to: &'a mut [Lanes],
    from: &'a [Lanes],
    factor: f32,
}

impl Kernel for AddScaled<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        for (to, &from) in V::slice_mut(self.to).iter_mut().zip(V::slice(self.from)) {
            *to += from * V::all(self.factor);
        }
    }
}

impl Pass<'_> {
    fn work(&self, node: &BoardNode, direction: Direction, rows: &mut Rows) {
        SUMS.with_borrow_mut(|sums| self.instructions.run(Work { pass: self, node, direction, rows, sums }));
    }

    /// Puts in the opponent's reach for each line that enters a board. It serves the board's siblings too.
    fn enter(&self, node: &BoardNode, entries: &[Lanes], rows: &mut Rows) {
        let other = self.player.other();
        let len = self.layout.rows_len(node.runout.depth, other);
        rows.reach.resize(len.max(rows.reach.len()), Lanes::ZERO);
        rows.reach[..entries.len()].copy_from_slice(entries);
    }

    /// Fills the rest of the opponent's reach, and the values of the hands that end on this street.
    fn descend(&self, node: &BoardNode, rows: &mut Rows) {
        rows.values.resize(self.layout.rows_len(node.runout.depth, self.player), Lanes::ZERO);
        self.work(node, Direction::Down, rows);
    }

    /// The opponent's reach for each line that leaves a board, from that for each line that enters it.
    pub(crate) fn reach_at_exits(&self, node: &BoardNode, entries: &[Lanes]) -> Vec<Lanes> {
        let mut rows = Rows::default();
        self.enter(node, entries, &mut rows);
        self.descend(node, &mut rows);
        self.exits(node, &rows)
    }

    /// The opponent's reach for each line that leaves a board.
    fn exits(&self, node: &BoardNode, rows: &Rows) -> Vec<Lanes> {
        let other = self.player.other();
        let blocks = self.layout.blocks(other);
        let exits = self.layout.trees[node.runout.depth].exits.iter();
        exits.map(|exit| &rows.reach[exit.at.rows[other] * blocks..][..blocks]).collect::<Vec<_>>().concat()
    }

    /// Fills every row of the walk's first board.
    pub(crate) fn visit(&self, node: &BoardNode, entries: &[Lanes], rows: &mut Rows) {
        let is_flop = node.runout.board.street() == Street::Flop;
        self.enter(node, entries, rows);
        self.visit_in_tasks(node, rows, if is_flop { 1 } else { RIVERS_A_TASK });
    }

    fn visit_in_tasks(&self, node: &BoardNode, rows: &mut Rows, cards_a_task: usize) {
        self.descend(node, rows);
        match &node.merged {
            Some(rivers) => rivers.add_values(self, rows),
            None if node.children.is_empty() => {}
            None => self.add_later_streets(node, rows, cards_a_task),
        }
        // A card that stands for others gives values that hold only on average over like hands.
        if !node.children.is_empty() {
            for row in rows.values.chunks_exact_mut(self.layout.blocks(self.player)) {
                node.alike[self.player].average(row);
            }
        }
        self.work(node, Direction::Up, rows);
    }

    fn add_later_streets(&self, node: &BoardNode, rows: &mut Rows, cards_a_task: usize) {
        let reach = self.exits(node, rows);
        let mut tasks: Vec<_> = node.children.chunks(cards_a_task).collect();
        // Each walk begins where the one before ended, since those boards are still in the processor's cache.
        if self.player == Player::Ip {
            tasks.reverse();
        }
        let sums =
            map_in_order(&tasks, self.parallel, |cards| Self { parallel: false, ..*self }.sum(cards, &reach));
        let blocks = self.layout.blocks(self.player);
        for sum in sums {
            for (exit, from) in
                self.layout.trees[node.runout.depth].exits.iter().zip(sum.chunks_exact(blocks))
            {
                let to = &mut rows.values[exit.at.rows[self.player] * blocks..][..blocks];
                self.instructions.run(AddScaled { to, from, factor: 1.0 });
            }
        }
    }

    /// The values of each entry, summed over these cards by their chances.
    fn sum(&self, cards: &[Child], reach: &[Lanes]) -> Vec<Lanes> {
        let entries = self.layout.trees[cards[0].node.runout.depth].entries;
        let mut sum = vec![Lanes::ZERO; entries * self.layout.blocks(self.player)];
        let mut rows = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        self.enter(&cards[0].node, reach, &mut rows);
        for child in cards {
            self.visit_in_tasks(&child.node, &mut rows, usize::MAX);
            self.instructions.run(AddScaled { to: &mut sum, from: &rows.values, factor: child.chance });
        }
        SPARE.with_borrow_mut(|spare| spare.push(rows));
        sum
    }
}
