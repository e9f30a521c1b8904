//! One walk over every board, which finds the value of each hand of one player.

use std::cell::RefCell;

use drill_core::{CardSet, Street};

use crate::boards::{BoardNode, Child, Showdowns};
use crate::lanes::{Instructions, Kernel, Lanes, Vector, flat};
use crate::layout::Layout;
use crate::regret::Mode;
use crate::showdown::{Showdown, Sums};
use crate::store::{Direction, Walk};
use crate::threads::map_in_order;
use crate::three_way::{Endings, Removal, Settling};
use crate::tree::Batch;
use crate::{ByPlayer, Player};

/// A turn's rivers are summed in groups of this many and then group by group, whatever the number of threads.
const RIVERS_A_TASK: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Rows {
    /// For each [opponent](ByPlayer::opponents), how often its hands get to each row.
    pub(crate) reach: [Vec<Lanes>; 2],
    /// The player's values, weighted by the opponents' reach.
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
    /// It counts only in a game of three.
    pub(crate) removal: Removal,
    /// Whether the next cards of the walk's first board are shared among threads.
    pub(crate) parallel: bool,
}

/// One player's decisions on one board.
struct WalkWork<'a> {
    node: &'a BoardNode,
    player: Player,
    walk: Walk<'a>,
    direction: Direction,
    mode: Mode,
    rows: &'a mut [Lanes],
}

impl Kernel for WalkWork<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        self.node.store(self.player).walk(&self.walk, self.direction, self.mode, V::slice_mut(self.rows));
    }
}

/// The heads-up hands that end on one board.
struct SettleWork<'a> {
    showdown: &'a Showdown,
    batches: &'a [Batch],
    opposing_blocks: usize,
    rows: &'a mut Rows,
    sums: &'a mut Sums,
}

impl Kernel for SettleWork<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let reach = V::slice(&self.rows.reach[0]);
        let values = V::slice_mut(&mut self.rows.values);
        values.fill(V::zero());
        for batch in self.batches {
            self.showdown.settle(batch, reach, self.opposing_blocks, values, self.sums);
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
    /// The opponents, each with its place in [`Rows::reach`].
    fn opponents(&self) -> impl Iterator<Item = (usize, Player)> {
        self.layout.hands.opponents(self.player).enumerate()
    }

    /// Walks down an opponent's decisions, or up the player's own.
    fn walk(&self, node: &BoardNode, player: Player, direction: Direction, rows: &mut [Lanes]) {
        let seen_by = Some(self.player).filter(|&it| it != player && self.layout.is_three_way());
        let walk = Walk { seen_by, ..node.walk(self.layout, player) };
        self.instructions.run(WalkWork { node, player, walk, direction, mode: self.mode, rows });
    }

    /// Puts in a player's reach for each line that enters a board. It serves the board's siblings too.
    fn enter(&self, node: &BoardNode, player: Player, entries: &[Lanes], reach: &mut Vec<Lanes>) {
        let len = self.layout.rows_len(node.runout.depth, player);
        reach.resize(len.max(reach.len()), Lanes::ZERO);
        reach[..entries.len()].copy_from_slice(entries);
    }

    /// Fills the rest of the opponents' reach, and the values of the hands that end on this street.
    fn descend(&self, node: &BoardNode, rows: &mut Rows) {
        let Self { layout, player, removal, .. } = *self;
        for (side, other) in self.opponents() {
            self.walk(node, other, Direction::Down, &mut rows.reach[side]);
        }
        rows.values.resize(layout.rows_len(node.runout.depth, player), Lanes::ZERO);
        let tree = &layout.trees[node.runout.depth].players[player];
        match &node.showdowns {
            Showdowns::HeadsUp(showdowns) => SUMS.with_borrow_mut(|sums| {
                let opposing_blocks = layout.blocks(player.other());
                let showdown = &showdowns[player];
                self.instructions.run(SettleWork {
                    showdown,
                    batches: &tree.batches,
                    opposing_blocks,
                    rows,
                    sums,
                });
            }),
            Showdowns::ThreeWay(showdowns) => {
                rows.values.fill(Lanes::ZERO);
                let reach = rows.reach.each_ref().map(Vec::as_slice);
                Settling { hands: &layout.hands, showdowns, player, removal, endings: &tree.endings, reach }
                    .add_to(&mut rows.values, self.instructions);
            }
        }
    }

    /// For each of the player's hands, the weight of the opposing hands or pairs of hands that it meets. `reach` has one
    /// row of each opponent.
    pub(crate) fn weight_met(&self, node: &BoardNode, reach: [&[Lanes]; 2]) -> Vec<f64> {
        /// Less than this share of all the pairs is left over from rounding.
        const LEAST_MET: f64 = 1e-5;
        let Self { layout, player, removal, .. } = *self;
        let Showdowns::ThreeWay(showdowns) = &node.showdowns else {
            let dealt = CardSet::of(node.runout.dealt());
            return layout.hands[player].weight_met(&layout.hands[player.other()], flat(reach[0]), dealt);
        };
        let mut met = vec![Lanes::ZERO; layout.blocks(player)];
        Settling {
            hands: &layout.hands,
            showdowns,
            player,
            removal,
            endings: &Endings::for_meeting(),
            reach,
        }
        .add_to(&mut met, self.instructions);
        let pairs: f64 = reach.iter().map(|row| f64::from(flat(row).iter().sum::<f32>())).product();
        flat(&met)
            .iter()
            .map(|&met| f64::from(met))
            .map(|met| if met > LEAST_MET * pairs { met } else { 0.0 })
            .collect()
    }

    /// The player's own reach for each line that leaves a board, from that for each line that enters it.
    pub(crate) fn reach_at_exits(&self, node: &BoardNode, entries: &[Lanes]) -> Vec<Lanes> {
        let mut reach = Vec::new();
        self.enter(node, self.player, entries, &mut reach);
        self.walk(node, self.player, Direction::Down, &mut reach);
        self.exits(node, self.player, &reach)
    }

    /// A player's reach for each line that leaves a board.
    fn exits(&self, node: &BoardNode, player: Player, reach: &[Lanes]) -> Vec<Lanes> {
        let blocks = self.layout.blocks(player);
        let exits = self.layout.trees[node.runout.depth].exits.iter();
        exits.map(|exit| &reach[exit.rows[player] * blocks..][..blocks]).collect::<Vec<_>>().concat()
    }

    /// Fills every row of the walk's first board.
    pub(crate) fn visit(&self, node: &BoardNode, entries: &ByPlayer<Vec<Lanes>>, rows: &mut Rows) {
        let is_flop = node.runout.board.street() == Street::Flop;
        for (side, other) in self.opponents() {
            self.enter(node, other, &entries[other], &mut rows.reach[side]);
        }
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
        self.walk(node, self.player, Direction::Up, &mut rows.values);
    }

    fn add_later_streets(&self, node: &BoardNode, rows: &mut Rows, cards_a_task: usize) {
        let reach: Vec<_> =
            self.opponents().map(|(side, other)| self.exits(node, other, &rows.reach[side])).collect();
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
                let to = &mut rows.values[exit.rows[self.player] * blocks..][..blocks];
                self.instructions.run(AddScaled { to, from, factor: 1.0 });
            }
        }
    }

    /// The values of each entry, summed over these cards by their chances.
    fn sum(&self, cards: &[Child], reach: &[Vec<Lanes>]) -> Vec<Lanes> {
        let entries = self.layout.trees[cards[0].node.runout.depth].entries;
        let mut sum = vec![Lanes::ZERO; entries * self.layout.blocks(self.player)];
        let mut rows = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        for (side, other) in self.opponents() {
            self.enter(&cards[0].node, other, &reach[side], &mut rows.reach[side]);
        }
        for child in cards {
            self.visit_in_tasks(&child.node, &mut rows, usize::MAX);
            self.instructions.run(AddScaled { to: &mut sum, from: &rows.values, factor: child.chance });
        }
        SPARE.with_borrow_mut(|spare| spare.push(rows));
        sum
    }
}
