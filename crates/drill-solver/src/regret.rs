//! Discounted counterfactual regret minimisation at one node.

use crate::cells::{Cells, LEAST_AVERAGE};
use crate::lanes::Vector;

/// Added to a hand's reach when averaging, so that a hand which never gets to a node still has a sensible
/// strategy there.
const TREMBLE: f32 = 1e-5;
/// Stands in for regrets that add up to zero, as a divisor.
const LEAST_TOTAL: f32 = 1e-30;

#[derive(Clone, Copy)]
pub(crate) enum Mode {
    /// Plays the current strategies, and learns.
    Train(Discount),
    /// Plays the average strategies.
    Evaluate,
    /// Plays the best response to the opponent's average strategy.
    Exploit,
}

/// The shares of past regrets and of the average strategy that one iteration keeps.
#[derive(Clone, Copy)]
pub(crate) struct Discount {
    positive: f32,
    negative: f32,
    average: f32,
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
    pub(crate) const QUICK: Self = Self { negative: 0.4, gamma: 5 };

    pub(crate) fn after(self, iterations: u32) -> Discount {
        let t = iterations as f32;
        let grown = 2.0 * t * t.sqrt();
        let average = (0..self.gamma).map(|_| t / (t + 1.0)).product();
        Discount { positive: grown / (grown + 1.0), negative: self.negative, average }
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
        let mut total = cells.regret(0).max(V::zero());
        for action in 1..actions {
            total += cells.regret(action).max(V::zero());
        }
        // An action's share is that of its positive regret, or an even one where there is none.
        let scale = V::all(1.0) / total.max(V::all(LEAST_TOTAL));
        let even = total.if_positive(V::zero(), V::all(1.0 / actions as f32));
        let weight = (reach + V::all(TREMBLE)) * added;
        for action in 0..actions {
            let share = cells.regret(action).max(V::zero()) * scale + even;
            rows.actions[action * blocks + block] = reach * share;
            let average = cells.average(action) * kept + weight * share;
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

/// The actions' values, weighted by their positive regrets.
struct Matching<V> {
    total: V,
    weighted: V,
}

impl<V: Vector> Matching<V> {
    #[inline(always)]
    fn new() -> Self {
        Self { total: V::zero(), weighted: V::zero() }
    }

    #[inline(always)]
    fn add(&mut self, regret: V, value: V) {
        let weight = regret.max(V::zero());
        self.total += weight;
        self.weighted += weight * value;
    }

    /// `otherwise` where no regret is positive.
    #[inline(always)]
    fn value(&self, otherwise: V) -> V {
        self.total.if_positive(self.weighted / self.total.max(V::all(LEAST_TOTAL)), otherwise)
    }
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
            for (block, parent) in rows.parent.iter_mut().enumerate().rev() {
                let mut cells = cells.part(block * actions, actions);
                *parent += learn(&mut cells, actions, discount, &values[block..], blocks);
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
        Mode::Exploit => {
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

/// Updates one block's regrets, and gives the value of the strategy that they now make. Passing that up, and
/// not the old strategy's value, saves about a fifth of the iterations.
#[inline(always)]
fn learn<V: Vector>(
    cells: &mut impl Cells<V>,
    actions: usize,
    discount: Discount,
    values: &[V],
    blocks: usize,
) -> V {
    let mut before = Matching::new();
    let mut sum = V::zero();
    for action in 0..actions {
        before.add(cells.regret(action), values[action * blocks]);
        sum += values[action * blocks];
    }
    let played = before.value(sum * V::all(1.0 / actions as f32));
    let mut after = Matching::new();
    for action in 0..actions {
        let old = cells.regret(action);
        let kept = old.if_positive(V::all(discount.positive), V::all(discount.negative));
        let regret = old * kept + (values[action * blocks] - played);
        cells.set_regret(action, regret);
        after.add(regret, values[action * blocks]);
    }
    after.value(played)
}
