//! The loop that runs a game to its target.

use std::ops::ControlFlow;

use crate::boards::BoardNode;
use crate::lanes::Lanes;
use crate::layout::Runout;
use crate::solver::Solver;
use crate::subgame::Subgame;
use crate::three_way::Removal;
use crate::{ByPlayer, Error};

/// Few games reach their target in fewer iterations.
const FIRST_MEASUREMENT: u32 = 16;
const FIRST_MEASUREMENT_OF_A_QUICK_FLOP: u32 = 50;
/// A full solve first runs this many iterations on merged rivers, which cost about as much as five on real ones.
const HEAD_START: u32 = 100;
/// The average strategy of the head start then counts as this many iterations.
const HEAD_START_AVERAGED: u32 = 10;
/// A game of three counts the opponents apart until it is within this share of its target, which leaves room for the
/// error of doing so.
const ROUGH_TARGET: f32 = 0.7;
/// With three players there may be no end to a solve. From this many iterations, it stops if it no longer improves.
const PATIENCE_WITH_THREE: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// It stays at 0 while a full solve gets its start from a rough one.
    pub iterations: u32,
    /// The latest measurement, in chips. It is not taken on every iteration.
    pub exploitability: Option<f32>,
}

impl Progress {
    /// A guess at the iterations that it takes to reach this exploitability, in chips. It is best just after a
    /// measurement.
    pub fn expected_iterations(&self, target: f32) -> Option<f32> {
        /// Exploitability falls about as the iterations to this power.
        const CONVERGENCE_POWER: f32 = 1.5;
        Some(self.iterations as f32 * (self.exploitability? / target).powf(1.0 / CONVERGENCE_POWER))
    }
}

/// A board and all that follows it, solved.
pub(crate) struct Trained {
    pub(crate) node: BoardNode,
    pub(crate) iterations: u32,
    pub(crate) exploitability: f32,
    /// What the average strategies win beyond an even split of the starting pot.
    pub(crate) values: ByPlayer<f32>,
    /// In a game of three, what each player would gain by a best response.
    pub(crate) gains: Option<ByPlayer<f32>>,
}

impl Solver {
    /// Solves from a board that the lines enter with this reach, until the target or the limit. It calls `watch` after
    /// each iteration.
    pub(crate) fn train(
        &self,
        runout: &Runout,
        entries: &ByPlayer<Vec<Lanes>>,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Trained, Error> {
        let options = &self.options;
        let mut progress = Progress { iterations: 0, exploitability: None };
        let mut go_on = |progress| watch(progress).continue_value().ok_or(Error::Cancelled);
        let mut game = Subgame::new(self, runout, entries);
        if self.layout.can_merge_rivers() && !game.is_quick {
            for _ in 0..HEAD_START {
                game.iterate();
                go_on(progress)?;
            }
            game.unmerge(HEAD_START_AVERAGED);
        }

        let target = options.target_percent() * self.pot as f32 / 100.0;
        let mut next_measurement =
            if game.is_quick { FIRST_MEASUREMENT_OF_A_QUICK_FLOP } else { FIRST_MEASUREMENT };
        let mut gains = Gains::default();
        loop {
            game.iterate();
            progress.iterations += 1;
            let is_last = progress.iterations >= options.max_iterations;
            if is_last || progress.iterations == next_measurement {
                let mut measurement = game.measure();
                let may_stall =
                    game.is_quick || self.layout.is_three_way() && progress.iterations >= PATIENCE_WITH_THREE;
                let mut has_stalled =
                    may_stall && gains.have_ended(progress.iterations, measurement.exploitability);
                if game.is_still_rough()
                    && (is_last || has_stalled || measurement.exploitability <= ROUGH_TARGET * target)
                {
                    game.set_removal(Removal::Exact);
                    measurement = game.measure();
                    gains = Gains::default();
                    has_stalled = false;
                }
                let exploitability = measurement.exploitability;
                progress.exploitability = Some(exploitability);
                let aim = if game.is_still_rough() { ROUGH_TARGET * target } else { target };
                if is_last || has_stalled || exploitability <= aim {
                    go_on(progress)?;
                    let values = measurement.values.unwrap_or_else(|| game.evaluate());
                    return Ok(Trained {
                        node: game.node,
                        iterations: progress.iterations,
                        exploitability,
                        values,
                        gains: measurement.gains,
                    });
                }
                next_measurement = when_to_measure(progress.iterations, exploitability / aim);
            }
            go_on(progress)?;
        }
    }
}

/// The last measurement that was clearly better than those before it.
#[derive(Default)]
struct Gains(Option<(u32, f32)>);

impl Gains {
    /// Whether the iterations have doubled since. Merged rivers are not exact, so a quick flop can stall above its target.
    fn have_ended(&mut self, iterations: u32, exploitability: f32) -> bool {
        const CLEARLY_BETTER: f32 = 0.8;
        let latest = self.0.filter(|&(_, best)| exploitability > CLEARLY_BETTER * best);
        let (since, _) = *self.0.insert(latest.unwrap_or((iterations, exploitability)));
        iterations >= 2 * since
    }
}

/// A measurement costs most of an iteration. Exploitability falls no faster than about the square of the
/// iterations, so the next one waits until the target could have been reached.
fn when_to_measure(iterations: u32, times_the_target: f32) -> u32 {
    const LEAST_GROWTH: f32 = 1.06;
    const MOST_GROWTH: f32 = 2.5;
    (iterations as f32 * times_the_target.sqrt().clamp(LEAST_GROWTH, MOST_GROWTH)).ceil() as u32
}

#[test]
fn gains_end_once_the_iterations_double_with_no_clear_gain() {
    let ends = |measurements: &[(u32, f32)]| {
        let mut gains = Gains::default();
        measurements
            .iter()
            .position(|&(iterations, exploitability)| gains.have_ended(iterations, exploitability))
    };
    assert_eq!(ends(&[(50, 4.0), (100, 1.5), (130, 1.3), (190, 1.4), (210, 1.25)]), Some(4));
    assert_eq!(ends(&[(50, 4.0), (100, 3.0), (200, 2.0), (400, 1.5)]), None);
}
