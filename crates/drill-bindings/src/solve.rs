//! Solving a heads-up flop, turn or river.

use std::ops::ControlFlow;
use std::sync::atomic::Ordering;

use drill_eval::{Board, Range};
use drill_solver::{
    BetSizes, Decision, Game, Line, Lock, RaiseSizes, Rake, Settled, SolveOptions, settle, solve_with,
};
use serde::{Deserialize, Serialize};

use crate::{Refusal, Stop};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arguments {
    board: Board,
    oop: Range,
    ip: Range,
    pot: u32,
    stack: u32,
    bets: BetSizes,
    raises: RaiseSizes,
    line: Option<Line>,
    locks: Vec<Lock>,
    rake: Option<f32>,
    rake_cap: Option<f32>,
    target: Option<f32>,
    quick: bool,
    threads: Option<usize>,
}

/// A solved game, and one of its decisions. Amounts are the game's chips.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Solved {
    /// What the player who acts first takes from the pot.
    oop_ev: f32,
    /// What the other takes.
    ip_ev: f32,
    /// What a best response would gain. In a quick solve, that is in the game with a simplified river.
    exploitability: f32,
    /// How many it took.
    iterations: u32,
    /// Whether the river was simplified, which makes every figure approximate.
    quick: bool,
    /// The decision after the line.
    decision: Decision,
}

impl Arguments {
    fn options(&self) -> SolveOptions {
        let mut options = SolveOptions::default().quick(self.quick);
        if let Some(target) = self.target {
            options = options.target(target);
        }
        if let Some(threads) = self.threads {
            options = options.threads(threads);
        }
        options
    }

    fn game(self) -> Result<Game, Refusal> {
        if self.rake_cap.is_some() && self.rake.is_none() {
            return Err("a rake_cap needs a rake".into());
        }
        let mut game =
            Game::new(self.board, self.oop, self.ip, self.pot, self.stack).with_sizes(self.bets, self.raises);
        game.locks = self.locks;
        game.rake = self.rake.map(|percent| Rake::new(percent, self.rake_cap));
        Ok(game)
    }
}

pub(crate) fn solve(mut arguments: Arguments, stop: &Stop) -> Result<Solved, Refusal> {
    let options = arguments.options();
    let line = arguments.line.take().unwrap_or_default();
    let game = arguments.game()?;
    // A wrong line is refused now, and not after minutes of solving.
    line.check(&game)?;
    let watch =
        |_| if stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
    let Settled { street, decision, .. } =
        settle(&game, &line, &options, |game, line| solve_with(game, &options, watch)?.street(line.cards()))?;
    if !decision.is_reached() {
        return Err("a lock keeps this line from ever being played, so its figures would mean nothing".into());
    }
    Ok(Solved {
        oop_ev: street.evs.oop,
        ip_ev: street.evs.ip,
        exploitability: street.exploitability,
        iterations: street.iterations,
        quick: street.is_quick,
        decision,
    })
}
