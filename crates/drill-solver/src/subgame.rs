//! The walks over a game that is being solved: an iteration, and a measurement.

use drill_core::Street;

use crate::boards::{BoardNode, Rivers};
use crate::lanes::{Lanes, flat};
use crate::layout::Runout;
use crate::pass::Rows;
use crate::regret::{Age, Mode, Schedule};
use crate::solver::Solver;
use crate::three_way::Removal;
use crate::{ByPlayer, Player};

/// A board and all that follows it.
pub(crate) struct Subgame<'a> {
    solver: &'a Solver,
    pub(crate) node: BoardNode,
    /// Whether its rivers are to stay merged.
    pub(crate) is_quick: bool,
    /// The reach of each line that enters it.
    entries: &'a ByPlayer<Vec<Lanes>>,
    removal: Removal,
    /// The weight of all the deals, as each player counts them.
    meetings: ByPlayer<f64>,
    age: Age,
    rows: Rows,
}

pub(crate) struct Measurement {
    pub(crate) exploitability: f32,
    /// As [`Subgame::evaluate`], where the measurement needed them.
    pub(crate) values: Option<ByPlayer<f32>>,
    /// In a game of three, what each player would gain by a best response.
    pub(crate) gains: Option<ByPlayer<f32>>,
}

impl<'a> Subgame<'a> {
    /// Its rivers are merged where they can be, and two opponents are counted apart.
    pub(crate) fn new(solver: &'a Solver, runout: &Runout, entries: &'a ByPlayer<Vec<Lanes>>) -> Self {
        let Solver { layout, options, .. } = solver;
        let is_quick = options.quick && runout.board.street() == Street::Flop;
        let rivers = match layout.can_merge_rivers() {
            true if is_quick => Rivers::Sampled,
            true => Rivers::Merged,
            false => Rivers::Real,
        };
        let mut game = Self {
            solver,
            node: BoardNode::new(layout, runout, rivers, options.threads.is_parallel()),
            is_quick,
            entries,
            removal: Removal::Apart,
            meetings: ByPlayer::default(),
            age: Age::default(),
            rows: Rows::default(),
        };
        game.count_meetings();
        game
    }

    fn count_meetings(&mut self) {
        let layout = &self.solver.layout;
        let row = |player: Player, line: usize| {
            &self.entries[player][line * layout.blocks(player)..][..layout.blocks(player)]
        };
        let of_player = |player: Player| {
            let of_line = |line| -> f64 {
                let mut reach = [&[][..]; 2];
                reach
                    .iter_mut()
                    .zip(layout.hands.opponents(player))
                    .for_each(|(it, other)| *it = row(other, line));
                let met =
                    self.solver.pass(player, Mode::Evaluate, self.removal).weight_met(&self.node, reach);
                met.iter().zip(flat(row(player, line))).map(|(met, &weight)| met * f64::from(weight)).sum()
            };
            (0..layout.trees[self.node.runout.depth].entries).map(of_line).sum::<f64>().max(f64::MIN_POSITIVE)
        };
        self.meetings = match layout.is_three_way() {
            true => ByPlayer::of_three(of_player),
            false => ByPlayer::both(of_player(Player::Oop)),
        };
    }

    /// Whether it counts two opponents apart, and is to end by counting them exactly.
    pub(crate) fn is_still_rough(&self) -> bool {
        self.solver.layout.is_three_way() && !self.is_quick && self.removal == Removal::Apart
    }

    pub(crate) fn set_removal(&mut self, removal: Removal) {
        self.removal = removal;
        self.count_meetings();
    }

    /// Goes on with real rivers. The average strategy so far then counts as this many iterations.
    pub(crate) fn unmerge(&mut self, averaged: u32) {
        self.node.unmerge(&self.solver.layout, self.solver.options.threads.is_parallel());
        self.age.average = averaged;
    }

    /// Walks it all, and gives what the player wins beyond an even split of the starting pot.
    fn value(&mut self, player: Player, mode: Mode) -> f32 {
        self.solver.pass(player, mode, self.removal).visit(&self.node, self.entries, &mut self.rows);
        let weighted = flat(&self.entries[player]).iter().zip(flat(&self.rows.values));
        (weighted.map(|(&weight, &value)| f64::from(weight * value)).sum::<f64>() / self.meetings[player])
            as f32
    }

    pub(crate) fn iterate(&mut self) {
        let schedule = if self.is_quick { Schedule::QUICK } else { Schedule::FULL };
        for &player in self.solver.layout.players() {
            self.value(player, Mode::Train(schedule.at(self.age)));
        }
        self.age.regrets += 1;
        self.age.average += 1;
    }

    /// Merged rivers leave out some card removal, so with them the players' values only nearly cancel.
    fn is_zero_sum(&self) -> bool {
        self.solver.is_zero_sum && !self.is_quick
    }

    /// What the average strategies win beyond an even split of the starting pot.
    pub(crate) fn evaluate(&mut self) -> ByPlayer<f32> {
        let is_implied = self.is_zero_sum() && !self.is_still_rough();
        let mut so_far = 0.0;
        self.entries.each(|player| {
            let value =
                if is_implied && player == Player::Ip { -so_far } else { self.value(player, Mode::Evaluate) };
            so_far += value;
            value
        })
    }

    pub(crate) fn measure(&mut self) -> Measurement {
        let at_best = self.entries.each(|player| self.value(player, Mode::Exploit));
        if at_best.is_three_way() {
            let values = self.evaluate();
            let gains = ByPlayer::of_three(|player| (at_best[player] - values[player]).max(0.0));
            let exploitability = gains.iter().copied().fold(0.0, f32::max);
            return Measurement { exploitability, values: Some(values), gains: Some(gains) };
        }
        let values = (!self.is_zero_sum()).then(|| self.evaluate());
        let as_played = values.map_or(0.0, ByPlayer::sum);
        Measurement { exploitability: ((at_best.sum() - as_played) / 2.0).max(0.0), values, gains: None }
    }
}
