//! Runs a tree to its target, and measures how near it is.

use std::io::{Read, Write};
use std::ops::ControlFlow;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::PreflopError;
use super::flop_values::FlopValues;
use super::held::Held;
use super::learner::Learner;
use super::row::Row;
use super::strategy::{BestResponses, Rounding, Strategy};
use super::tree::{Node, Tree};
use super::walk::{Policy, Ranges, Walk};

const FIRST_MEASUREMENT: u32 = 80;

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PreflopProgress {
    pub iterations: u32,
    /// A guess at how many it will take. It is better after each measurement.
    pub expected_iterations: u32,
}

/// What is told of a solve's progress, and may cancel it.
pub(super) type Watch<'a> = &'a mut (dyn FnMut(PreflopProgress) -> ControlFlow<()> + Send);

/// A tree, and the hands with which each seat comes to its root.
pub(super) struct Subgame {
    pub(super) tree: Tree,
    pub(super) ranges: Vec<Row>,
    /// The exploitability at which its solve stops.
    pub(super) target: f32,
    pub(super) most_iterations: u32,
}

pub(super) struct Solved {
    pub(super) game: Subgame,
    pub(super) strategy: Strategy,
    /// What each seat gains over the hand.
    pub(super) evs: Vec<f32>,
    /// The most that one seat gains by a best response.
    pub(super) exploitability: f32,
}

/// Calls `work` with the seats' ranges.
pub(super) fn with_ranges<T>(weights: &[Row], work: impl FnOnce(&Ranges) -> T) -> T {
    let held: Vec<_> = weights.iter().copied().map(Held::new).collect();
    let every_hand = Held::new(Row::all(1.0));
    work(&std::array::from_fn(|seat| held.get(seat).unwrap_or(&every_hand)))
}

impl Subgame {
    /// Each seat's value, over its range.
    fn walk(&self, policy: &impl Policy, flops: &FlopValues) -> Vec<f32> {
        with_ranges(&self.ranges, |ranges| {
            let values = Walk { tree: &self.tree, flops, policy }.visit(Node::Turn(0), ranges);
            let of_seat = |seat: usize| {
                let others = ranges.iter().enumerate().filter(|&(other, _)| other != seat);
                values.of(seat).mean(&ranges[seat].beside(others.map(|(_, &range)| range)))
            };
            (0..self.ranges.len()).map(of_seat).collect()
        })
    }

    fn exploitability(&self, strategy: &Strategy, evs: &[f32], flops: &FlopValues) -> f32 {
        let at_best = self.walk(&BestResponses(strategy), flops);
        at_best.iter().zip(evs).map(|(best, played)| best - played).fold(0.0, f32::max)
    }

    pub(super) fn solve(self, flops: &FlopValues, watch: Watch) -> Result<Solved, PreflopError> {
        /// The next measurement comes after at least, and at most, this many times the iterations.
        const GROWTH: [f32; 2] = [1.15, 2.0];
        let mut learner = Learner::new(&self.tree);
        let mut next_measurement = FIRST_MEASUREMENT.min(self.most_iterations);
        let mut expected_iterations = 3 * FIRST_MEASUREMENT;
        let mut best: Option<(Strategy, Vec<f32>, f32)> = None;
        loop {
            learner.iterations += 1;
            let iterations = learner.iterations;
            self.walk(&learner, flops);
            if iterations >= next_measurement {
                let rounding = Rounding::new(&learner, &self.tree);
                let evs = self.walk(&rounding, flops);
                let strategy = rounding.finish();
                let exploitability = self.exploitability(&strategy, &evs, flops);
                // With more than two players a solve can get worse again, so the best so far is kept.
                let earlier = best.take().filter(|&(.., least)| least < exploitability);
                let (strategy, evs, least) = earlier.unwrap_or((strategy, evs, exploitability));
                if least <= self.target || iterations >= self.most_iterations {
                    return Ok(Solved { game: self, strategy, evs, exploitability: least });
                }
                best = Some((strategy, evs, least));
                // Exploitability falls about as the iterations do, and never much faster than their square.
                let times_the_target = exploitability / self.target;
                let after = |growth: f32| ((iterations as f32 * growth) as u32).min(self.most_iterations);
                next_measurement = after(times_the_target.sqrt().clamp(GROWTH[0], GROWTH[1]));
                expected_iterations = after(times_the_target).max(next_measurement);
            }
            watch(PreflopProgress { iterations, expected_iterations })
                .continue_value()
                .ok_or(PreflopError::Cancelled)?;
        }
    }

    /// From [`Solved::to_bytes`]. The strategy is measured again, so one that no longer fits the game is refused.
    pub(super) fn restore(self, bytes: &[u8], flops: &FlopValues) -> Result<Solved, Box<Self>> {
        /// Leaves room for the rounding of another machine.
        const SLACK: f32 = 1.01;
        let unpacked = bytes.split_first_chunk().and_then(|(recorded, packed)| {
            let len = Strategy::len(&self.tree);
            let mut parts = Vec::new();
            DeflateDecoder::new(packed)
                .take(len as u64 + 1)
                .read_to_end(&mut parts)
                .ok()
                .filter(|&read| read == len)?;
            Some((f32::from_le_bytes(*recorded), Strategy(parts)))
        });
        let Some((recorded, strategy)) = unpacked else { return Err(Box::new(self)) };
        let evs = self.walk(&strategy, flops);
        let exploitability = self.exploitability(&strategy, &evs, flops);
        match exploitability <= SLACK * recorded {
            true => Ok(Solved { game: self, strategy, evs, exploitability }),
            false => Err(Box::new(self)),
        }
    }
}

impl Solved {
    /// Its exploitability, and then its packed strategy.
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut packer =
            DeflateEncoder::new(self.exploitability.to_le_bytes().to_vec(), Compression::default());
        packer.write_all(&self.strategy.0).and_then(|()| packer.finish()).expect("memory can be written to")
    }
}
