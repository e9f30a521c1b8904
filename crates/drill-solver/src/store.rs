//! A player's regrets and average strategy on one board, and the walks down and up the street's tree.
//!
//! A node's numbers lie together, hand block by hand block with the actions side by side, so each walk
//! reads memory in one stream.

use crate::lanes::{Lanes, WIDTH};
use crate::tree::{Node, Side};

/// Added to a hand's reach when averaging, so that a hand which never gets to a node still has a sensible
/// strategy there.
const TREMBLE: f32 = 1e-5;
/// Keeps averages clear of zero, and of subnormal numbers, which are slow.
const LEAST_AVERAGE: f32 = 1.0 / (1_u32 << 30) as f32;

/// What a walk of the tree does.
#[derive(Clone, Copy)]
pub(crate) enum Mode {
    /// Plays the current strategies, and learns.
    Train(Discount),
    /// Plays the average strategies.
    Evaluate,
    /// Plays the best response to the opponent's average strategy.
    Exploit,
}

/// What is kept of the past on one iteration: discounted CFR with α = 1.5 and γ = 4, and a quarter of each
/// negative regret. On turns and rivers that takes about 30% fewer iterations than the usual γ = 2 and a half.
#[derive(Clone, Copy)]
pub(crate) struct Discount {
    positive: f32,
    negative: f32,
    average: f32,
}

impl Discount {
    pub(crate) fn after(iterations: u32) -> Self {
        let t = iterations as f32;
        let (grown, kept) = (t * t.sqrt(), t / (t + 1.0));
        Self { positive: grown / (grown + 1.0), negative: 0.25, average: kept * kept * kept * kept }
    }
}

/// How a block of averages is held.
pub(crate) trait Cell: bytemuck::Pod {
    fn get(self) -> Lanes;
    fn of(lanes: Lanes) -> Self;
}

impl Cell for Lanes {
    #[inline(always)]
    fn get(self) -> Lanes {
        self
    }

    #[inline(always)]
    fn of(lanes: Lanes) -> Self {
        lanes
    }
}

/// Half the memory: five bits of exponent from [`LEAST_AVERAGE`] up, and eleven of mantissa.
impl Cell for [u16; WIDTH] {
    #[inline(always)]
    fn get(self) -> Lanes {
        let mut lanes = Lanes::ZERO;
        for (lane, half) in lanes.0.iter_mut().zip(self) {
            *lane = f32::from_bits((u32::from(half) << 12) + LEAST_AVERAGE.to_bits());
        }
        lanes
    }

    #[inline(always)]
    fn of(lanes: Lanes) -> Self {
        let mut halves = [0; WIDTH];
        for (half, lane) in halves.iter_mut().zip(lanes.0) {
            *half = (lane.to_bits().wrapping_sub(LEAST_AVERAGE.to_bits() - (1 << 11)) >> 12) as u16;
        }
        halves
    }
}

pub(crate) struct Store {
    regrets: Vec<Lanes>,
    /// Cells of either kind.
    averages: Vec<Lanes>,
    pub(crate) compact: bool,
}

impl Store {
    pub(crate) fn new(cells: usize, compact: bool) -> Self {
        let averages = bytemuck::zeroed_vec(if compact { cells.div_ceil(2) } else { cells });
        Self { regrets: bytemuck::zeroed_vec(cells), averages, compact }
    }

    /// Fills the rows of each action with the hands' reach, from the entry rows.
    #[inline(always)]
    pub(crate) fn descend<C: Cell>(&mut self, side: &Side, blocks: usize, mode: Mode, reach: &mut [Lanes]) {
        for node in &side.nodes {
            let (mut cells, parent, rows) = self.at::<C>(side, node, blocks, reach);
            match node.actions.len() {
                2 => cells.descend(2, mode, parent, rows),
                3 => cells.descend(3, mode, parent, rows),
                actions => cells.descend(actions, mode, parent, rows),
            }
        }
    }

    /// Adds each node's value to the row that leads to it, from the values of its actions.
    #[inline(always)]
    pub(crate) fn ascend<C: Cell>(&mut self, side: &Side, blocks: usize, mode: Mode, values: &mut [Lanes]) {
        for node in side.nodes.iter().rev() {
            let (mut cells, parent, rows) = self.at::<C>(side, node, blocks, values);
            match node.actions.len() {
                2 => cells.ascend(2, mode, parent, rows),
                3 => cells.ascend(3, mode, parent, rows),
                actions => cells.ascend(actions, mode, parent, rows),
            }
        }
    }

    /// A node's cells, the row that leads to it, and the rows of its actions.
    #[inline(always)]
    fn at<'a, C: Cell>(
        &'a mut self,
        side: &Side,
        node: &Node,
        blocks: usize,
        rows: &'a mut [Lanes],
    ) -> (Cells<'a, C>, &'a mut [Lanes], &'a mut [Lanes]) {
        let (start, len) = ((node.first_row - side.nodes[0].first_row) * blocks, node.actions.len() * blocks);
        let averages = &mut bytemuck::cast_slice_mut(&mut self.averages)[start..][..len];
        let (earlier, own) = rows.split_at_mut(node.first_row * blocks);
        let parent = &mut earlier[node.parent_row * blocks..][..blocks];
        (Cells { regrets: &mut self.regrets[start..][..len], averages }, parent, &mut own[..len])
    }

    /// How often a hand takes each action at a node.
    pub(crate) fn strategy(&self, side: &Side, node: &Node, blocks: usize, hand: usize) -> Vec<f32> {
        let start = (node.first_row - side.nodes[0].first_row) * blocks + hand / WIDTH * node.actions.len();
        let block = |cell: usize| match self.compact {
            true => bytemuck::cast_slice::<_, [u16; WIDTH]>(&self.averages)[cell].get(),
            false => self.averages[cell],
        };
        let weights = (start..start + node.actions.len()).map(|cell| block(cell).0[hand % WIDTH]);
        let total: f32 = weights.clone().sum();
        weights.map(|weight| weight / total).collect()
    }
}

struct Cells<'a, C> {
    regrets: &'a mut [Lanes],
    averages: &'a mut [C],
}

/// Regret matching: an action's share is its positive regret times the first number, plus the second.
#[inline(always)]
fn matching(regrets: &[Lanes]) -> (Lanes, Lanes) {
    let mut total = Lanes::ZERO;
    for regret in regrets {
        total += regret.max(Lanes::ZERO);
    }
    let scale = Lanes::all(1.0) / total.max(Lanes::all(1e-30));
    (scale, total.if_positive(Lanes::ZERO, Lanes::all(1.0 / regrets.len() as f32)))
}

#[inline(always)]
fn total<C: Cell>(averages: &[C]) -> Lanes {
    let mut total = Lanes::ZERO;
    for average in averages {
        total += average.get();
    }
    total
}

impl<C: Cell> Cells<'_, C> {
    #[inline(always)]
    fn descend(&mut self, actions: usize, mode: Mode, parent: &[Lanes], rows: &mut [Lanes]) {
        let (blocks, averages) = (parent.len(), self.averages.chunks_exact_mut(actions));
        let Mode::Train(discount) = mode else {
            for (block, (averages, &reach)) in averages.zip(parent).enumerate() {
                let scale = reach / total(averages);
                for action in 0..actions {
                    rows[action * blocks + block] = averages[action].get() * scale;
                }
            }
            return;
        };
        let (kept, added) = (Lanes::all(discount.average), Lanes::all(1.0 - discount.average));
        for (block, ((averages, regrets), &reach)) in
            averages.zip(self.regrets.chunks_exact(actions)).zip(parent).enumerate()
        {
            let ((scale, even), weight) = (matching(regrets), (reach + Lanes::all(TREMBLE)) * added);
            for action in 0..actions {
                let share = regrets[action].max(Lanes::ZERO) * scale + even;
                rows[action * blocks + block] = reach * share;
                averages[action] =
                    C::of((averages[action].get() * kept + weight * share).max(Lanes::all(LEAST_AVERAGE)));
            }
        }
    }

    #[inline(always)]
    fn ascend(&mut self, actions: usize, mode: Mode, parent: &mut [Lanes], rows: &[Lanes]) {
        let blocks = parent.len();
        match mode {
            Mode::Train(discount) => {
                let (positive, negative) = (Lanes::all(discount.positive), Lanes::all(discount.negative));
                for (block, (regrets, parent)) in
                    self.regrets.chunks_exact_mut(actions).zip(parent).enumerate()
                {
                    let ((scale, even), mut value) = (matching(regrets), Lanes::ZERO);
                    for action in 0..actions {
                        value +=
                            (regrets[action].max(Lanes::ZERO) * scale + even) * rows[action * blocks + block];
                    }
                    for (action, regret) in regrets.iter_mut().enumerate() {
                        *regret = *regret * regret.if_positive(positive, negative)
                            + (rows[action * blocks + block] - value);
                    }
                    *parent += value;
                }
            }
            Mode::Evaluate => {
                for (block, (averages, parent)) in self.averages.chunks_exact(actions).zip(parent).enumerate()
                {
                    let mut value = Lanes::ZERO;
                    for action in 0..actions {
                        value += averages[action].get() * rows[action * blocks + block];
                    }
                    *parent += value / total(averages);
                }
            }
            Mode::Exploit => {
                for (block, parent) in parent.iter_mut().enumerate() {
                    let mut best = rows[block];
                    for action in 1..actions {
                        best = best.max(rows[action * blocks + block]);
                    }
                    *parent += best;
                }
            }
        }
    }
}
