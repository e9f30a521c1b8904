//! The loop that runs a game to its target.

use std::ops::ControlFlow;

use drill_core::{CardSet, Street};

use crate::boards::BoardNode;
use crate::lanes::{Lanes, flat};
use crate::layout::Layout;
use crate::pass::{Pass, Rows};
use crate::prizes::Worth;
use crate::regret::{Mode, Schedule};
use crate::{ByPlayer, Error, Player, SolveOptions};

/// Few games reach their target in fewer iterations.
const FIRST_MEASUREMENT: u32 = 16;
const FIRST_MEASUREMENT_OF_A_FLOP: u32 = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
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

pub(crate) struct Solver {
    pub(crate) layout: Layout,
    pub(crate) options: SolveOptions,
    pub(crate) pot: u32,
    pub(crate) stack: u32,
    pub(crate) worth: Worth,
    /// Whether one player's gain is the other's loss, as it is with no rake or prizes.
    pub(crate) is_zero_sum: bool,
}

impl Solver {
    pub(crate) fn pass(&self, player: Player, mode: Mode) -> Pass<'_> {
        Pass {
            layout: &self.layout,
            player,
            mode,
            instructions: self.options.instructions,
            parallel: self.options.threads.is_parallel(),
        }
    }
}

/// A board and all that follows it, with the reach of each line that enters it.
pub(crate) struct Subgame<'a> {
    solver: &'a Solver,
    node: &'a BoardNode,
    entries: ByPlayer<Vec<Lanes>>,
    /// The weight of all pairs of hands that can meet.
    meetings: f64,
}

impl<'a> Subgame<'a> {
    pub(crate) fn new(solver: &'a Solver, node: &'a BoardNode, entries: ByPlayer<Vec<Lanes>>) -> Self {
        let ByPlayer { oop, ip } = &solver.layout.hands;
        let lines = entries.oop.chunks(oop.weights.len()).zip(entries.ip.chunks(ip.weights.len()));
        let of_line = |(own, opposing): (&[Lanes], &[Lanes])| -> f64 {
            let met = oop.weight_met(ip, flat(opposing), CardSet::of(node.runout.dealt()));
            met.iter().zip(flat(own)).map(|(met, &weight)| met * f64::from(weight)).sum()
        };
        let meetings = lines.map(of_line).sum::<f64>().max(f64::MIN_POSITIVE);
        Self { solver, node, entries, meetings }
    }

    /// Walks it all, and gives what the player wins beyond half of the starting pot.
    fn value(&self, player: Player, mode: Mode, rows: &mut Rows) -> f32 {
        self.solver.pass(player, mode).visit(self.node, &self.entries[player.other()], rows);
        let weighted = flat(&self.entries[player]).iter().zip(flat(&rows.values));
        (weighted.map(|(&weight, &value)| f64::from(weight * value)).sum::<f64>() / self.meetings) as f32
    }

    /// What the average strategies win beyond half of the starting pot.
    pub(crate) fn evaluate(&self) -> ByPlayer<f32> {
        let value = |player| self.value(player, Mode::Evaluate, &mut Rows::default());
        let oop = value(Player::Oop);
        ByPlayer { oop, ip: if self.solver.is_zero_sum { -oop } else { value(Player::Ip) } }
    }

    fn exploitability(&self, rows: &mut Rows) -> f32 {
        let at_best = ByPlayer::from_fn(|player| self.value(player, Mode::Exploit, rows)).sum();
        let as_played = if self.solver.is_zero_sum { 0.0 } else { self.evaluate().sum() };
        ((at_best - as_played) / 2.0).max(0.0)
    }

    /// Iterates until the target or the limit, and calls `watch` after each iteration.
    pub(crate) fn train(
        &self,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Progress, Error> {
        let options = &self.solver.options;
        let schedule = if options.quick { Schedule::QUICK } else { Schedule::FULL };
        let target = options.target_percent() * self.solver.pot as f32 / 100.0;
        let mut progress = Progress { iterations: 0, exploitability: None };
        let is_flop = self.node.runout.board.street() == Street::Flop;
        let mut next_measurement = if is_flop { FIRST_MEASUREMENT_OF_A_FLOP } else { FIRST_MEASUREMENT };
        let mut rows = Rows::default();
        loop {
            let mode = Mode::Train(schedule.after(progress.iterations));
            for player in Player::ALL {
                self.value(player, mode, &mut rows);
            }
            progress.iterations += 1;
            let mut is_done = progress.iterations >= options.max_iterations;
            if is_done || progress.iterations == next_measurement {
                let exploitability = self.exploitability(&mut rows);
                progress.exploitability = Some(exploitability);
                is_done |= exploitability <= target;
                next_measurement = when_to_measure(progress.iterations, exploitability / target);
            }
            if watch(progress).is_break() {
                return Err(Error::Cancelled);
            }
            if is_done {
                return Ok(progress);
            }
        }
    }
}

/// A measurement costs most of an iteration. Exploitability falls no faster than about the square of the
/// iterations, so the next one waits until the target could have been reached.
fn when_to_measure(iterations: u32, times_the_target: f32) -> u32 {
    const LEAST_GROWTH: f32 = 1.06;
    const MOST_GROWTH: f32 = 2.5;
    (iterations as f32 * times_the_target.sqrt().clamp(LEAST_GROWTH, MOST_GROWTH)).ceil() as u32
}
