//! One walk over every board, which finds the value of each hand of one player.

use std::cell::RefCell;
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use crate::boards::{BoardNode, Child, Layout};
use crate::lanes::{Instructions, Kernel, Lanes, Square, WIDTH, flat, flat_mut};
use crate::showdown::Sums;
use crate::store::{Cell, Mode, Store};

/// Cards are summed in groups of this many and then group by group, whatever the number of threads.
const CARDS_A_TASK: usize = 4;

pub(crate) fn map_in_order<T: Sync, R: Send>(
    items: &[T],
    parallel: bool,
    map: impl Fn(&T) -> R + Send + Sync,
) -> Vec<R> {
    if parallel {
        items.par_iter().with_max_len(1).map(map).collect()
    } else {
        items.iter().map(map).collect()
    }
}

pub(crate) fn lock(store: &Mutex<Store>) -> MutexGuard<'_, Store> {
    store.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The rows of one board.
#[derive(Default)]
pub(crate) struct Rows {
    /// The opponent's.
    pub(crate) reach: Vec<Lanes>,
    /// The player's, weighted by the opponent's reach.
    pub(crate) values: Vec<Lanes>,
}

thread_local! {
    static SUMS: RefCell<Sums> = RefCell::default();
    /// Rows that are not in use, kept so that a walk allocates nothing for each board.
    static SPARE: RefCell<Vec<Rows>> = RefCell::default();
}

#[derive(Clone, Copy)]
pub(crate) struct Pass<'a> {
    pub(crate) layout: &'a Layout,
    /// The player whose values are wanted.
    pub(crate) side: usize,
    pub(crate) mode: Mode,
    pub(crate) instructions: Instructions,
    pub(crate) parallel: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    /// The opponent's reach, and the hands that end on this street.
    Down,
    /// The player's decisions.
    Up,
}

struct Work<'a> {
    pass: &'a Pass<'a>,
    node: &'a BoardNode,
    stage: Stage,
    rows: &'a mut Rows,
    sums: &'a mut Sums,
}

impl Kernel for Work<'_> {
    #[inline(always)]
    fn run(self, transpose: impl Fn(Square) -> Square + Copy) {
        let side = if self.stage == Stage::Up { self.pass.side } else { 1 - self.pass.side };
        let store = &mut *lock(&self.node.stores[side]);
        if store.compact {
            self.with::<[u16; WIDTH]>(store, transpose)
        } else {
            self.with::<Lanes>(store, transpose)
        }
    }
}

impl Work<'_> {
    #[inline(always)]
    fn with<C: Cell>(self, store: &mut Store, transpose: impl Fn(Square) -> Square + Copy) {
        let (Pass { layout, side, mode, .. }, Rows { reach, values }) = (*self.pass, self.rows);
        let sides = &layout.trees[self.node.depth].sides;
        if self.stage == Stage::Up {
            return store.ascend::<C>(&sides[side], layout.blocks(side), mode, values);
        }
        store.descend::<C>(&sides[1 - side], layout.blocks(1 - side), mode, reach);
        for batch in &sides[side].batches {
            self.node.showdowns[side].settle(
                batch,
                (reach, layout.blocks(1 - side)),
                values,
                self.sums,
                transpose,
            );
        }
    }
}

impl Pass<'_> {
    fn work(&self, node: &BoardNode, stage: Stage, rows: &mut Rows) {
        SUMS.with_borrow_mut(|sums| self.instructions.run(Work { pass: self, node, stage, rows, sums }));
    }

    /// Fills the opponent's reach on a board, from the reach with which each line enters it.
    pub(crate) fn descend(&self, node: &BoardNode, entries: &[Lanes], rows: &mut Rows) {
        let (layout, sides) = (self.layout, &self.layout.trees[node.depth].sides);
        let reach_len = sides[1 - self.side].rows * layout.blocks(1 - self.side);
        rows.reach.resize(reach_len.max(rows.reach.len()), Lanes::ZERO);
        rows.reach[..entries.len()].copy_from_slice(entries);
        rows.values.clear();
        rows.values.resize(sides[self.side].rows * layout.blocks(self.side), Lanes::ZERO);
        self.work(node, Stage::Down, rows);
    }

    /// The opponent's reach for each line that leaves a board.
    pub(crate) fn exits(&self, node: &BoardNode, rows: &Rows) -> Vec<Lanes> {
        let (other, exits) = (1 - self.side, &self.layout.trees[node.depth].exits);
        let blocks = self.layout.blocks(other);
        exits
            .iter()
            .map(|exit| &rows.reach[exit.rows[other] * blocks..][..blocks])
            .collect::<Vec<_>>()
            .concat()
    }

    /// Fills every row of a board.
    pub(crate) fn visit(&self, node: &BoardNode, entries: &[Lanes], rows: &mut Rows) {
        self.descend(node, entries, rows);
        if !node.children.is_empty() {
            self.add_later_streets(node, rows);
            self.make_symmetric(node, &mut rows.values);
        }
        self.work(node, Stage::Up, rows);
    }

    fn add_later_streets(&self, node: &BoardNode, rows: &mut Rows) {
        let (reach, blocks) = (self.exits(node, rows), self.layout.blocks(self.side));
        let tasks: Vec<_> = node.children.chunks(CARDS_A_TASK).collect();
        let sums =
            map_in_order(&tasks, self.parallel, |cards| Self { parallel: false, ..*self }.sum(cards, &reach));
        // Each hand meets each of the opponent's, and neither holds the next card.
        let chance = Lanes::all(1.0 / (48 - self.layout.board.cards().len() - node.depth) as f32);
        for sum in &sums {
            for (exit, sum) in self.layout.trees[node.depth].exits.iter().zip(sum.chunks_exact(blocks)) {
                let row = &mut rows.values[exit.rows[self.side] * blocks..][..blocks];
                row.iter_mut().zip(sum).for_each(|(value, &sum)| *value += sum * chance);
            }
        }
    }

    /// The values of each entry, summed over these cards and their likes.
    fn sum(&self, cards: &[Child], reach: &[Lanes]) -> Vec<Lanes> {
        let blocks = self.layout.blocks(self.side);
        let mut sum = vec![Lanes::ZERO; self.layout.trees[cards[0].node.depth].entries * blocks];
        let mut rows = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        for child in cards {
            self.visit(&child.node, reach, &mut rows);
            sum.iter_mut().zip(&rows.values).for_each(|(sum, &value)| *sum += value);
            for &symmetry in &child.alike {
                let images = &self.layout.hands[self.side].images[symmetry];
                for (sum, values) in sum.chunks_exact_mut(blocks).zip(rows.values.chunks_exact(blocks)) {
                    let values = flat(values);
                    flat_mut(sum)
                        .iter_mut()
                        .zip(images)
                        .for_each(|(sum, &image)| *sum += values[usize::from(image)]);
                }
            }
        }
        SPARE.with_borrow_mut(|spare| spare.push(rows));
        sum
    }

    /// Gives like hands the very same values. Rounding would otherwise let their strategies drift apart,
    /// and one card could then no longer stand for another.
    fn make_symmetric(&self, node: &BoardNode, values: &mut [Lanes]) {
        if node.symmetries.len() == 1 {
            return;
        }
        let hands = &self.layout.hands[self.side];
        for hand in 0..hands.combos.len() {
            let first =
                node.symmetries.iter().fold(hand, |first, &map| first.min(hands.images[map][hand].into()));
            if first < hand {
                flat_mut(values)
                    .chunks_exact_mut(hands.weights.len() * WIDTH)
                    .for_each(|row| row[hand] = row[first]);
            }
        }
    }
}
