//! A pot on its way to a flop, as the fit of the [flop values](FlopValues) sees it.

use super::flop_values::FlopValues;
use super::held::Held;
use super::shares::Contest;

/// A flop that two or three players see, before its cards are known.
#[derive(Clone, Debug, PartialEq)]
pub struct SeenFlop {
    pub stack_to_pot: f32,
    /// Each class's weight, for each player in the order in which they act.
    pub ranges: Vec<Vec<f32>>,
}

/// What a class's share of a pot is made from.
#[derive(Clone, Debug, PartialEq)]
pub struct ClassTerms {
    pub equity: f32,
    /// Its share where each term has no weight.
    pub unlearned: f32,
    /// There are [`FlopValues::TERMS`], or with three players [`FlopValues::THREE_WAY_TERMS`].
    pub terms: Vec<f32>,
}

impl FlopValues {
    fn for_each_player<T>(&self, flop: &SeenFlop, find: impl FnOnce(&Contest) -> Vec<T>) -> Vec<T> {
        let held: Vec<_> =
            flop.ranges.iter().map(|weights| Held::new(weights.iter().copied().collect())).collect();
        find(&Contest { values: self, ranges: held.iter().collect(), stack_to_pot: flop.stack_to_pot })
    }

    /// For each player, each class's share of the pot.
    pub fn of(&self, flop: &SeenFlop) -> Vec<Vec<f32>> {
        self.for_each_player(flop, |contest| {
            contest.shares().iter().map(|row| row.classes().to_vec()).collect()
        })
    }

    /// For each player and class. Those of a pot of three rest on these values of heads-up pots.
    pub fn terms(&self, flop: &SeenFlop) -> Vec<Vec<ClassTerms>> {
        self.for_each_player(flop, |contest| {
            (0..flop.ranges.len()).map(|player| contest.terms(player)).collect()
        })
    }
}
