//! The walks over a game that is being solved: an iteration, and a measurement.

use drill_core::{CardSet, Street};

use crate::boards::{BoardNode, Rivers};
use crate::lanes::{Lanes, flat};
use crate::layout::Runout;
use crate::pass::Rows;
use crate::regret::{Age, Mode, Schedule};
use crate::solver::Solver;
use crate::{ByPlayer, Player};

/// A board and all that follows it.
pub(crate) struct Subgame<'a> {
    solver: &'a Solver,
    pub(crate) node: BoardNode,
    /// Whether its rivers are to stay merged.
    pub(crate) is_quick: bool,
    /// The reach of each line that enters it.
    entries: &'a ByPlayer<Vec<Lanes>>,
    /// The weight of all pairs of hands that can meet.
    meetings: f64,
    age: Age,
    rows: Rows,
}

pub(crate) struct Measurement {
    pub(crate) exploitability: f32,
    /// As [`Subgame::evaluate`], where the measurement needed them.
    pub(crate) values: Option<ByPlayer<f32>>,
}

impl<'a> Subgame<'a> {
    /// Its rivers are merged, where they can be.
    pub(crate) fn new(solver: &'a Solver, runout: &Runout, entries: &'a ByPlayer<Vec<Lanes>>) -> Self {
        let Solver { layout, options, .. } = solver;
        let ByPlayer { oop, ip } = &layout.hands;
        let lines = entries.oop.chunks(oop.weights.len()).zip(entries.ip.chunks(ip.weights.len()));
        let of_line = |(own, opposing): (&[Lanes], &[Lanes])| -> f64 {
            let met = oop.weight_met(ip, flat(opposing), CardSet::of(runout.dealt()));
            met.iter().zip(flat(own)).map(|(met, &weight)| met * f64::from(weight)).sum()
        };
        let is_quick = options.quick && runout.board.street() == Street::Flop;
        let rivers = match layout.can_merge_rivers() {
            true if is_quick => Rivers::Sampled,
            true => Rivers::Merged,
            false => Rivers::Real,
        };
        Self {
            solver,
            node: BoardNode::new(layout, runout, rivers, options.threads.is_parallel()),
            is_quick,
            entries,
            meetings: lines.map(of_line).sum::<f64>().max(f64::MIN_POSITIVE),
            age: Age::default(),
            rows: Rows::default(),
        }
    }

    /// Goes on with real rivers. The average strategy so far then counts as this many iterations.
    pub(crate) fn unmerge(&mut self, averaged: u32) {
        self.node.unmerge(&self.solver.layout, self.solver.options.threads.is_parallel());
        self.age.average = averaged;
    }

    /// Walks it all, and gives what the player wins beyond half of the starting pot.
    fn value(&mut self, player: Player, mode: Mode) -> f32 {
        self.solver.pass(player, mode).visit(&self.node, &self.entries[player.other()], &mut self.rows);
        let weighted = flat(&self.entries[player]).iter().zip(flat(&self.rows.values));
        (weighted.map(|(&weight, &value)| f64::from(weight * value)).sum::<f64>() / self.meetings) as f32
    }

    pub(crate) fn iterate(&mut self) {
        let schedule = if self.is_quick { Schedule::QUICK } else { Schedule::FULL };
        for player in Player::ALL {
            self.value(player, Mode::Train(schedule.at(self.age)));
        }
        self.age.regrets += 1;
        self.age.average += 1;
    }

    /// Merged rivers leave out some card removal, so with them the players' values only nearly cancel.
    fn is_zero_sum(&self) -> bool {
        self.solver.is_zero_sum && !self.is_quick
    }

    /// What the average strategies win beyond half of the starting pot.
    pub(crate) fn evaluate(&mut self) -> ByPlayer<f32> {
        let oop = self.value(Player::Oop, Mode::Evaluate);
        let ip = if self.is_zero_sum() { -oop } else { self.value(Player::Ip, Mode::Evaluate) };
        ByPlayer { oop, ip }
    }

    pub(crate) fn measure(&mut self) -> Measurement {
        let at_best = ByPlayer::from_fn(|player| self.value(player, Mode::Exploit)).sum();
        let values = (!self.is_zero_sum()).then(|| self.evaluate());
        let as_played = values.map_or(0.0, ByPlayer::sum);
        Measurement { exploitability: ((at_best - as_played) / 2.0).max(0.0), values }
    }
}
