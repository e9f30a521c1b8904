//! Discounted counterfactual regret minimisation, for all players at once.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::row::Row;
use super::tree::{Tree, Turn};
use super::walk::{Policy, mixed};

/// Added to a hand's reach when averaging, so that a hand which seldom gets to a turn still plays it sensibly.
const TREMBLE: f32 = 1e-4;
/// Iteration `t` counts in the average strategy as `t` to this power.
const LATENESS: usize = 3;
/// Positive regrets are discounted only in the first few iterations, by less as this falls. Negative ones are forgotten.
const HALVING_ITERATION: f32 = 0.5;

#[derive(Clone)]
struct Learnt {
    regrets: Row,
    /// The weighted sum of its shares.
    average: Row,
}

pub(super) struct Learner {
    /// For each turn, its free branches.
    turns: Vec<Mutex<Vec<Learnt>>>,
    pub(super) iterations: u32,
}

/// Each row's share of their sum. Where that is zero, the shares are even.
fn in_proportion<'a>(rows: impl ExactSizeIterator<Item = &'a Row> + Clone) -> Vec<Row> {
    let mut scale = Row::ZERO;
    rows.clone().for_each(|row| scale.add_scaled(row, 1.0));
    let mut even = Row::ZERO;
    let an_even_share = 1.0 / rows.len() as f32;
    for class in 0..Row::LEN {
        let has_any = scale[class] > f32::MIN_POSITIVE;
        scale[class] = if has_any { 1.0 / scale[class] } else { 0.0 };
        even[class] = if has_any { 0.0 } else { an_even_share };
    }
    let mut shares = vec![even; rows.len()];
    shares.iter_mut().zip(rows).for_each(|(shares, row)| shares.add_product(row, &scale));
    shares
}

impl Learner {
    pub(super) fn new(tree: &Tree) -> Self {
        let nothing = Learnt { regrets: Row::ZERO, average: Row::ZERO };
        Self {
            turns: tree.turns.iter().map(|turn| Mutex::new(vec![nothing.clone(); turn.free])).collect(),
            iterations: 0,
        }
    }

    fn at(&self, turn: &Turn) -> MutexGuard<'_, Vec<Learnt>> {
        self.turns[turn.place].lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn average(&self, turn: &Turn) -> Vec<Row> {
        in_proportion(self.at(turn).iter().map(|branch| &branch.average))
    }
}

impl Policy for Learner {
    fn shares(&self, turn: &Turn, reach: &Row) -> Vec<Row> {
        let mut branches = self.at(turn);
        let shares = in_proportion(branches.iter().map(|branch| &branch.regrets));
        let lateness: f32 = [self.iterations as f32; LATENESS].iter().product();
        let counted = reach.map(|reach| (reach + TREMBLE) * lateness);
        branches
            .iter_mut()
            .zip(&shares)
            .for_each(|(branch, shares)| branch.average.add_product(&counted, shares));
        shares
    }

    /// Regrets count by the weight to the power of five eighths, so a line that has become rare still learns.
    fn value(&self, turn: &Turn, shares: &[Row], values: &[Row], weight: f32) -> Row {
        let age = self.iterations as f32 / HALVING_ITERATION;
        let kept = age * age / (age * age + 1.0);
        let weight = weight.sqrt() * weight.sqrt().sqrt().sqrt();
        let played = mixed(shares, values);
        for (Learnt { regrets, .. }, values) in self.at(turn).iter_mut().zip(values) {
            for class in 0..Row::LEN {
                let regret = regrets[class] * kept + (values[class] - played[class]) * weight;
                regrets[class] = if regret > 0.0 { regret } else { 0.0 };
            }
        }
        played
    }
}
