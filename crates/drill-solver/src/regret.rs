//! Discounted counterfactual regret minimisation at one node.

use crate::cells::{Cells, LEAST_AVERAGE};
use crate::lanes::Vector;

/// Added to a hand's reach when averaging, so that a hand which never gets to a node still has a sensible
/// strategy there.
const TREMBLE: f32 = 1e-5;
/// The same for a bucket. It is larger, since a bucket's average is what values a line that the bucket seldom takes.
const BUCKET_TREMBLE: f32 = 1e-3;
/// The least weight of an action. Where no regret is positive, the actions are then equally likely.
const LEAST_WEIGHT: f32 = 1e-15;

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    /// Plays the current strategies, and learns.
    Train(Discount),
    /// Plays the average strategies.
    Evaluate,
    /// Plays the best response to the opponent's average strategy.
    Exploit,
    /// Plays each hand at its best. A bucket of hands has no one best play, so it keeps to its average strategy.
    PlayBest,
}

impl Mode {
    /// The same, but it leaves the average strategy as it is.
    pub(crate) fn without_averaging(self) -> Self {
        match self {
            Self::Train(discount) => Self::Train(Discount { average: 1.0, ..discount }),
            Self::Evaluate | Self::Exploit | Self::PlayBest => self,
        }
    }

    /// What it comes to on [merged](crate::merged) rivers.
    pub(crate) fn for_buckets(self) -> Self {
        match self {
            Self::Train(discount) => Self::Train(Discount { tremble: BUCKET_TREMBLE, ..discount }),
            Self::PlayBest => Self::Evaluate,
            Self::Evaluate | Self::Exploit => self,
        }
    }
}

/// The shares of past regrets and of the average strategy that one iteration keeps.
#[derive(Clone, Copy)]
pub(crate) struct Discount {
    positive: f32,
    negative: f32,
    pub(crate) average: f32,
    tremble: f32,
}

/// How many iterations the regrets and the average strategy each count as holding.
#[derive(Clone, Copy, Default)]
pub(crate) struct Age {
    pub(crate) regrets: u32,
    pub(crate) average: u32,
}

/// How fast the past is forgotten. This is discounted CFR with α = 1.5, but gentler on positive regrets.
#[derive(Clone, Copy)]
pub(crate) struct Schedule {
    /// The share of a negative regret that is kept.
    negative: f32,
    /// Iteration `t` counts in the average strategy as `t` to this power.
    gamma: u8,
}

impl Schedule {
    /// Reaches a target soonest.
    pub(crate) const FULL: Self = Self { negative: 0.25, gamma: 4 };
    /// Gives better EVs for seldom-taken actions after few iterations.
    pub(crate) const QUICK: Self = Self { negative: 0.7, gamma: 5 };

    pub(crate) fn at(self, age: Age) -> Discount {
        let t = age.regrets as f32;
        let grown = 2.0 * t * t.sqrt();
        let averaged = age.average as f32;
        let average = (0..self.gamma).map(|_| averaged / (averaged + 1.0)).product();
        Discount { positive: grown / (grown + 1.0), negative: self.negative, average, tremble: TREMBLE }
    }
}

/// A node's rows: the one that leads to it, and one for each action.
pub(crate) struct NodeRows<'a, V> {
    pub(crate) parent: &'a mut [V],
    pub(crate) actions: &'a mut [V],
}

/// Fills each action's row with the hands' reach.
#[inline(always)]
pub(crate) fn descend<V: Vector>(
    cells: &mut impl Cells<V>,
    actions: usize,
    mode: Mode,
    rows: &mut NodeRows<V>,
) {
    let blocks = rows.parent.len();
    let Mode::Train(discount) = mode else {
        for (block, &reach) in rows.parent.iter().enumerate() {
            let cells = cells.part(block * actions, actions);
            let scale = reach / total_average(&cells, actions);
            for action in 0..actions {
                rows.actions[action * blocks + block] = cells.average(action) * scale;
            }
        }
        return;
    };
    let kept = V::all(discount.average);
    let added = V::all(1.0 - discount.average);
    for (block, &reach) in rows.parent.iter().enumerate() {
        let mut cells = cells.part(block * actions, actions);
        let scale = V::all(1.0) / total_weight(&cells, actions);
        let counted = (reach + V::all(discount.tremble)) * added;
        for action in 0..actions {
            // Adding 1 rounds the least weight away, before products of it become subnormal.
            let share = (weight(&cells, action) * scale + V::all(1.0)) - V::all(1.0);
            rows.actions[action * blocks + block] = reach * share;
            let average = cells.average(action) * kept + counted * share;
            cells.set_average(action, average.max(V::all(LEAST_AVERAGE)));
        }
    }
}

#[inline(always)]
fn total_average<V: Vector>(cells: &impl Cells<V>, actions: usize) -> V {
    let mut total = cells.average(0);
    for action in 1..actions {
        total += cells.average(action);
    }
    total
}

/// An action is played in proportion to its positive regret.
#[inline(always)]
fn weight<V: Vector>(cells: &impl Cells<V>, action: usize) -> V {
    cells.regret(action).max(V::all(LEAST_WEIGHT))
}

#[inline(always)]
fn total_weight<V: Vector>(cells: &impl Cells<V>, actions: usize) -> V {
    let mut total = weight(cells, 0);
    for action in 1..actions {
        total += weight(cells, action);
    }
    total
}

/// How much more the current strategy wins than the first action. The actions' values are `blocks` apart.
#[inline(always)]
fn lead<V: Vector>(cells: &impl Cells<V>, actions: usize, values: &[V], blocks: usize) -> V {
    if actions == 1 {
        return V::zero();
    }
    let mut lead = weight(cells, 1) * (values[blocks] - values[0]);
    for action in 2..actions {
        lead += weight(cells, action) * (values[action * blocks] - values[0]);
    }
    lead / total_weight(cells, actions)
}

/// Adds the node's value to its parent's row, from the values of its actions.
#[inline(always)]
pub(crate) fn ascend<V: Vector>(
    cells: &mut impl Cells<V>,
    actions: usize,
    mode: Mode,
    rows: &mut NodeRows<V>,
) {
    let blocks = rows.parent.len();
    let values = &*rows.actions;
    match mode {
        Mode::Train(discount) => {
            // Nodes are taken from the last, so this keeps to one stream through memory.
            for block in (0..blocks).rev() {
                learn(&mut cells.part(block * actions, actions), actions, discount, &values[block..], blocks);
            }
            // Passing up the new strategy's value, and not the old one's, saves about a fifth of the iterations. In a
            // loop of its own, this division need not wait for the one before.
            for (block, parent) in rows.parent.iter_mut().enumerate().rev() {
                let cells = cells.part(block * actions, actions);
                *parent += values[block] + lead(&cells, actions, &values[block..], blocks);
            }
        }
        Mode::Evaluate => {
            for (block, parent) in rows.parent.iter_mut().enumerate() {
                let cells = cells.part(block * actions, actions);
                let mut value = V::zero();
                for action in 0..actions {
                    value += cells.average(action) * values[action * blocks + block];
                }
                *parent += value / total_average(&cells, actions);
            }
        }
        Mode::Exploit | Mode::PlayBest => {
            for (block, parent) in rows.parent.iter_mut().enumerate() {
                let mut best = values[block];
                for action in 1..actions {
                    best = best.max(values[action * blocks + block]);
                }
                *parent += best;
            }
        }
    }
}

/// Updates one block's regrets.
#[inline(always)]
fn learn<V: Vector>(
    cells: &mut impl Cells<V>,
    actions: usize,
    discount: Discount,
    values: &[V],
    blocks: usize,
) {
    let lead = lead(cells, actions, values, blocks);
    for action in 0..actions {
        let old = cells.regret(action);
        let kept = old * old.if_positive(V::all(discount.positive), V::all(discount.negative));
        let regret = if action == 0 { kept } else { kept + (values[action * blocks] - values[0]) };
        cells.set_regret(action, regret - lead);
    }
}
