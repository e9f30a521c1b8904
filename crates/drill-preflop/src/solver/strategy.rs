//! Every player's strategy, rounded to bytes. It is what is measured, shown and stored.

use std::sync::{Mutex, PoisonError};

use drill_eval::HandClass;

use super::learner::Learner;
use super::row::Row;
use super::tree::{Tree, Turn};
use super::walk::Policy;

/// Frequencies are in these parts of 1.
const PARTS: u8 = 200;
/// A hand that takes an action less often than this does so only because the first iterations did.
const NOISE: f32 = 0.02;

/// For each free branch, each class's parts. A turn's first branch is left at 0 and has the rest, and a class that
/// never gets to a turn has only that one, so nearly all of it packs away.
pub(super) struct Strategy(pub(super) Vec<u8>);

impl Strategy {
    pub(super) fn len(tree: &Tree) -> usize {
        tree.free_branches * HandClass::COUNT
    }

    fn rows(&self, turn: &Turn) -> Vec<Row> {
        let bytes = self.0[turn.first_free * HandClass::COUNT..].chunks(HandClass::COUNT).take(turn.free);
        let mut parts: Vec<Row> = bytes.map(|parts| parts.iter().copied().map(f32::from).collect()).collect();
        parts[0] = parts[1..].iter().fold(Row::all(PARTS.into()), |left, parts| left - parts);
        parts.into_iter().map(|parts| parts.map(|parts| parts / f32::from(PARTS))).collect()
    }

    fn round(&mut self, turn: &Turn, shares: &[Row], reach: &Row) {
        let bytes = &mut self.0[turn.first_free * HandClass::COUNT..];
        for class in (0..HandClass::COUNT).filter(|&class| reach[class] > 0.0) {
            let kept = |shares: &Row| if shares[class] < NOISE { 0.0 } else { shares[class] };
            let total: f32 = shares.iter().map(kept).sum();
            // Rounding the running sum keeps the parts whole.
            let parts_up_to = |branch: usize| {
                (shares[..branch].iter().map(kept).sum::<f32>() / total * f32::from(PARTS)).round() as u8
            };
            for branch in 1..shares.len() {
                bytes[branch * HandClass::COUNT + class] = parts_up_to(branch + 1) - parts_up_to(branch);
            }
        }
    }
}

impl Policy for Strategy {
    fn shares(&self, turn: &Turn, _: &Row) -> Vec<Row> {
        self.rows(turn)
    }
}

/// Values each player's hands at their best against the others' strategy.
pub(super) struct BestResponses<'a>(pub(super) &'a Strategy);

impl Policy for BestResponses<'_> {
    fn shares(&self, turn: &Turn, _: &Row) -> Vec<Row> {
        self.0.rows(turn)
    }

    fn value(&self, _: &Turn, _: &[Row], values: &[Row], _: f32) -> Row {
        values[1..].iter().fold(values[0], |best, values| best.zip(values, f32::max))
    }
}

/// Plays a learner's average strategy as it rounds it.
pub(super) struct Rounding<'a> {
    learner: &'a Learner,
    strategy: Mutex<Strategy>,
}

impl<'a> Rounding<'a> {
    pub(super) fn new(learner: &'a Learner, tree: &Tree) -> Self {
        Self { learner, strategy: Mutex::new(Strategy(vec![0; Strategy::len(tree)])) }
    }

    pub(super) fn finish(self) -> Strategy {
        self.strategy.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Policy for Rounding<'_> {
    fn shares(&self, turn: &Turn, reach: &Row) -> Vec<Row> {
        let average = self.learner.average(turn);
        let mut strategy = self.strategy.lock().unwrap_or_else(PoisonError::into_inner);
        strategy.round(turn, &average, reach);
        strategy.rows(turn)
    }
}
