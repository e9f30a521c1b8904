//! Ridge regression of each class's value, beyond what needs no learning, on its terms.

use drill_eval::HandClass;
use drill_preflop::{ClassTerms, FlopValues};
use rayon::prelude::*;

use super::hits::{self, HITS};
use super::sample::Sample;

/// The luck of a flop: its hits and its equity beyond the usual, at each of these depths in pots.
const LUCK_DEPTHS: [f64; 2] = [1.0, 8.0];
const LUCK_COLUMNS: usize = LUCK_DEPTHS.len() * (HITS + 1);
/// A class that is outside the range counts for this share of one that is in it.
const OUTSIDE_THE_RANGE: f64 = 0.4;

/// One class on one flop.
struct Observation {
    /// Its terms, and then its luck.
    columns: Vec<f64>,
    /// Its value, less its luck in equity and its unlearned share.
    beyond: f64,
    unlearned: f64,
    likelihood: f64,
    /// How much its error matters.
    importance: f64,
}

/// For each class of each player.
fn observations(sample: &Sample, values: &FlopValues) -> Vec<Observation> {
    let depth = f64::from(sample.pot.stack_to_pot);
    let mut observations = Vec::new();
    for ((terms, results), range) in
        values.terms(&sample.pot).iter().zip(&sample.results).zip(&sample.pot.ranges)
    {
        for (class, (ClassTerms { equity, unlearned, terms }, result)) in
            HandClass::all().zip(terms.iter().zip(results))
        {
            let equity = f64::from(*equity);
            let luck =
                hits::beyond_the_usual(class, &sample.board).into_iter().chain([result.equity - equity]);
            let luck = LUCK_DEPTHS
                .iter()
                .flat_map(|half| luck.clone().map(move |luck| luck * depth / (depth + half)));
            let presence = OUTSIDE_THE_RANGE + (1.0 - OUTSIDE_THE_RANGE) * f64::from(range[class.index()]);
            observations.push(Observation {
                columns: terms.iter().copied().map(f64::from).chain(luck).collect(),
                beyond: result.value - result.equity + equity - f64::from(*unlearned),
                unlearned: f64::from(*unlearned),
                likelihood: result.likelihood,
                importance: presence * (class.combos().count() as f64).sqrt(),
            });
        }
    }
    observations
}

/// The normal equations, of which each row ends in its right-hand side. Only the upper triangle is filled.
struct Equations(Vec<Vec<f64>>);

impl Equations {
    fn none(columns: usize) -> Self {
        Self(vec![vec![0.0; columns + 1]; columns])
    }

    fn with(mut self, observation: &Observation, weight: f64) -> Self {
        let whole = [&observation.columns[..], &[observation.beyond]].concat();
        for (place, row) in self.0.iter_mut().enumerate() {
            let factor = weight * observation.likelihood * observation.importance * whole[place];
            if factor != 0.0 {
                row[place..]
                    .iter_mut()
                    .zip(&whole[place..])
                    .for_each(|(sum, number)| *sum += factor * number);
            }
        }
        self
    }

    fn merge(&mut self, other: &Self) {
        self.0.iter_mut().flatten().zip(other.0.iter().flatten()).for_each(|(sum, number)| *sum += number);
    }

    /// By elimination, which needs no pivoting since the matrix is symmetric and positive.
    fn solution(&self, ridge: f64) -> Vec<f64> {
        let columns = self.0.len();
        let mut rows = self.0.clone();
        rows.iter_mut().enumerate().for_each(|(place, row)| row[place] += ridge);
        for place in 0..columns {
            let (pivot, later) = rows[place..].split_first_mut().expect("a row is left");
            for (below, row) in (place + 1..).zip(later) {
                let factor = pivot[below] / pivot[place];
                row[below..]
                    .iter_mut()
                    .zip(&pivot[below..])
                    .for_each(|(number, pivot)| *number -= factor * pivot);
            }
        }
        let mut solution = vec![0.0; columns];
        for (place, row) in rows.iter().enumerate().rev() {
            let known: f64 = row[place + 1..columns]
                .iter()
                .zip(&solution[place + 1..])
                .map(|(number, weight)| number * weight)
                .sum();
            solution[place] = (row[columns] - known) / row[place];
        }
        solution
    }
}

pub(super) struct Fit {
    equations: Equations,
    solution: Vec<f64>,
    /// How hard each weight is pulled towards zero, in classes on flops.
    ridge: f64,
}

impl Fit {
    pub(super) fn new(terms: usize, ridge: f64) -> Self {
        hits::prepare();
        Self {
            equations: Equations::none(terms + LUCK_COLUMNS),
            solution: vec![0.0; terms + LUCK_COLUMNS],
            ridge,
        }
    }

    fn terms(&self) -> usize {
        self.solution.len() - LUCK_COLUMNS
    }

    pub(super) fn add(&mut self, samples: &[Sample], values: &FlopValues, weight: f64) {
        /// Sums are taken in fixed groups, so that their bits do not depend on the threads.
        const SAMPLES_A_TASK: usize = 20;
        let sum = |samples: &[Sample]| {
            let observations = samples.iter().flat_map(|sample| observations(sample, values));
            observations.fold(Equations::none(self.solution.len()), |sum, it| sum.with(&it, weight))
        };
        let sums: Vec<_> = samples.par_chunks(SAMPLES_A_TASK).map(sum).collect();
        sums.iter().for_each(|sum| self.equations.merge(sum));
        self.solution = self.equations.solution(self.ridge);
    }

    pub(super) fn weights(&self) -> Vec<f32> {
        self.solution[..self.terms()].iter().map(|&weight| weight as f32).collect()
    }

    /// The mean squared error of these shares of one pot, against its solves on many flops. The luck of those flops is
    /// not counted: it is taken away by the fit's own columns, and what is left by its variance.
    pub(super) fn squared_error(&self, shares: &[Vec<f32>], samples: &[Sample], values: &FlopValues) -> f64 {
        let flops: Vec<_> = samples.iter().map(|sample| observations(sample, values)).collect();
        let [mut sum, mut importance] = [0.0; 2];
        for (place, &share) in shares.iter().flatten().enumerate() {
            let error = |it: &Observation| {
                let luck: f64 = it
                    .columns
                    .iter()
                    .zip(&self.solution)
                    .skip(self.terms())
                    .map(|(luck, weight)| luck * weight)
                    .sum();
                it.likelihood * (it.unlearned + it.beyond - luck - f64::from(share))
            };
            let seen = || flops.iter().map(|flop| &flop[place]);
            // The products of two different flops' errors have the squared error as their mean.
            let pairs = |number: &dyn Fn(&Observation) -> f64| {
                seen().map(number).sum::<f64>().powi(2) - seen().map(|it| number(it).powi(2)).sum::<f64>()
            };
            // A class that was left out of the solves has no value.
            if pairs(&|it| it.likelihood) <= 0.0 {
                continue;
            }
            sum += flops[0][place].importance * pairs(&error) / pairs(&|it| it.likelihood);
            importance += flops[0][place].importance;
        }
        sum / importance
    }
}

#[test]
fn the_fit_finds_the_weights_that_made_its_data() {
    const COLUMNS: usize = 50;
    let dice = &mut drill_core::Dice::new(3);
    let mut numbers = || Vec::from_iter((0..COLUMNS).map(|_| f64::from(dice.unit()) - 0.5));
    let weights = numbers();
    let equations = (0..2 * COLUMNS).fold(Equations::none(COLUMNS), |sum, _| {
        let columns = numbers();
        let beyond = columns.iter().zip(&weights).map(|(column, weight)| column * weight).sum();
        sum.with(&Observation { columns, beyond, unlearned: 0.0, likelihood: 1.0, importance: 1.0 }, 1e9)
    });
    assert!(
        equations.solution(600.0).iter().zip(weights).all(|(found, weight)| (found - weight).abs() < 1e-4)
    );
}
