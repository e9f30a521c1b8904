//! `drill solve`.

mod game;
mod report;
mod unit;

use std::fs;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, bail};
use drill_solver::{ByPlayer, Cache, Game, Line, Progress, Settled, SolveOptions, settle, solve_with};
use drill_spots::Source;
use game::{GameArgs, Problem, RuleArgs};
use indicatif::ProgressBar;
use report::{Report, percent_of_pot};
use unit::Unit;

use crate::output::{self, OutputArgs, progress_bar};
use crate::units::MEGABYTE;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    flags: GameArgs,
    /// Read the game from JSON, such as a line of `drill spot --format jsonl`; - is standard input
    #[arg(long, value_name = "FILE")]
    game: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    effort: EffortArgs,
    /// Show the decision after these actions and cards, such as "check, bet 75, call, 2d"
    #[arg(long, value_name = "LINE")]
    line: Option<String>,
    /// With three players, solve a seldom-played decision again from the ranges that get there
    #[arg(long)]
    solve_again: bool,
    /// In JSON, add each hand's strategy, reach and EVs at that decision
    #[arg(long)]
    hands: bool,
    /// Add each hand's best response at that decision; in JSON it implies --hands
    #[arg(long, conflicts_with = "cache")]
    best_response: bool,
    /// Keep solves in this folder, and reuse them for the same game in any suits
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    /// The most megabytes that the cache may hold
    #[arg(long, value_name = "MB", default_value_t = 500, requires = "cache")]
    cache_limit: u32,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(clap::Args)]
struct EffortArgs {
    /// Solve a flop with a simplified river: many times as fast, and approximate
    #[arg(long)]
    quick: bool,
    /// Stop at this exploitability, in percent of the pot [default: 0.5, 1 for a quick flop, or a spot's own]
    #[arg(long, value_name = "PERCENT", value_parser = game::percent)]
    target: Option<f32>,
    /// Stop after this many iterations, even short of the target
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_iterations: u32,
    /// Refuse a solve that needs more megabytes than this
    #[arg(long, value_name = "MB", default_value_t = 4000)]
    memory_limit: u32,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,
}

impl EffortArgs {
    fn options(&self, spot: Option<&Source>) -> SolveOptions {
        let mut options = SolveOptions::default()
            .quick(self.quick || spot.is_some_and(|spot| spot.quick))
            .max_iterations(self.max_iterations)
            .memory_limit(u64::from(self.memory_limit) * MEGABYTE);
        if let Some(target) = self.target.or(spot.map(|spot| spot.target)) {
            options = options.target(target);
        }
        if let Some(threads) = self.threads {
            options = options.threads(threads);
        }
        options
    }
}

fn cache_in(folder: PathBuf, megabytes: u32) -> Result<Cache> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot keep a cache in {}", folder.display()))?;
    Ok(Cache::new(folder, u64::from(megabytes) * MEGABYTE))
}

/// Moves the bar after each iteration.
fn show_progress(
    bar: &ProgressBar,
    game: &Game,
    target: f32,
    max_iterations: u32,
) -> impl FnMut(Progress) -> ControlFlow<()> + Send {
    let mut measured = None;
    move |progress| {
        if let Some(chips) = progress.exploitability
            && measured != Some(chips)
        {
            measured = Some(chips);
            let percent = percent_of_pot(game, chips);
            let expected = progress.expected_iterations(target / 100.0 * game.pot as f32).unwrap_or(0.0);
            bar.set_length(u64::from(max_iterations).min(expected as u64));
            bar.set_message(format!("· exploitable by {percent:.2}% of the pot"));
        }
        bar.set_position(progress.iterations.into());
        ControlFlow::Continue(())
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let Problem { mut game, unit, spot } = match &self.game {
            Some(path) => {
                self.output.protect(path)?;
                Problem::read(path)?
            }
            None => self.flags.problem()?,
        };
        self.rules.add_to(&mut game, unit)?;
        // A spot is dealt from its first solve, with a hand that has settled there.
        let is_as_dealt = self.line.is_none() && spot.is_some();
        let line: Line = match &self.line {
            Some(line) => unit.line_in_chips(line)?.parse().context("--line")?,
            None => spot.as_ref().map(|spot| Line::new(&spot.line, &[])).unwrap_or_default(),
        };
        // A wrong line is refused now, and not after minutes of solving.
        match line.check(&game) {
            Err(error) if unit != Unit::WHOLE => bail!("{error} (these amounts are in hundredths)"),
            checked => checked?,
        }
        let options = self.effort.options(spot.as_ref());
        let target = options.target_on(&game.board);

        let cache = self.cache.map(|folder| cache_in(folder, self.cache_limit)).transpose()?;
        let bar = progress_bar(0);
        let start = Instant::now();
        let mut best_response = None;
        let mut solve = |game: &Game, line: &Line| {
            let watch = show_progress(&bar, game, target, self.effort.max_iterations);
            if let Some(cache) = &cache {
                return cache.street(game, line.cards(), &options, watch);
            }
            let solution = solve_with(game, &options, watch)?;
            best_response = self.best_response.then(|| solution.best_response(line)).transpose()?;
            solution.street(line.cards())
        };
        // With three, the decisions of two solves need not fit together.
        let keeps_to_one_solve = game.middle.is_some() && !self.solve_again;
        let settled = match is_as_dealt || keeps_to_one_solve {
            true => Settled::as_it_is(solve(&game, &line)?, &line)?,
            false => settle(&game, &line, &options, solve)?,
        };
        let seconds = start.elapsed().as_secs_f64();
        bar.finish_and_clear();
        if percent_of_pot(&game, settled.street.exploitability) > target {
            output::report(match settled.street.iterations < self.effort.max_iterations {
                true => "warning: stopped short of the target, since the solve no longer improves",
                false => "warning: stopped at --max-iterations, short of the target",
            });
        }
        if !settled.decision.is_reached() {
            output::report(
                "warning: a lock keeps this line from ever being played, so its figures mean nothing",
            );
        }
        let ByPlayer { oop: oop_ev, middle: middle_ev, ip: ip_ev } = settled.street.evs;
        let report = Report {
            oop_ev,
            middle_ev,
            gains: settled.street.gains.map(|gains| gains.map(|chips| percent_of_pot(&game, chips))),
            ip_ev,
            exploitability: settled.street.exploitability,
            iterations: settled.street.iterations,
            seconds,
            quick: settled.street.is_quick,
            solved_again: settled.is_solved_again,
            unsettled: keeps_to_one_solve
                .then(|| !settled.decision.is_settled(target) && !game.is_locked_at(&settled.decision.line)),
            decision: (self.hands || self.best_response).then_some(&settled.decision),
            best_response,
        };
        let text = || report.text(&game, line.cards(), &settled.decision, unit);
        if unit == Unit::WHOLE && report.gains.is_none() {
            return self.output.one(&report, text);
        }
        let mut result = serde_json::to_value(&report)?;
        if unit != Unit::WHOLE {
            unit.show_in(&mut result, false);
        }
        if report.gains.is_some() {
            result["exploitability"] = percent_of_pot(&game, report.exploitability).into();
        }
        self.output.one(&result, text)
    }
}
