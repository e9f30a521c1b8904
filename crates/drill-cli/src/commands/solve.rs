//! `drill solve`.

mod game;
mod line;

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result};
use drill_core::Card;
use drill_solver::{Action, Decision, Game, Player, SolveOptions, solve, solve_with};
use game::{GameArgs, read_game};
use line::{follow, words};
use serde::Serialize;

use crate::output::{OutputArgs, progress_bar, report};
use crate::paint::{self, bold};
use crate::views::grid::grid;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    flags: GameArgs,
    /// Read the game from JSON, such as a line of `drill spot --format jsonl`; - is standard input
    #[arg(long, value_name = "FILE")]
    game: Option<PathBuf>,
    /// Stop at this exploitability, in percent of the pot [default: 0.5, or a spot's own]
    #[arg(long, value_name = "PERCENT")]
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
    /// Show the decision after these actions and cards, such as "check, bet 75, call, 2d"
    #[arg(long, value_name = "LINE")]
    line: Option<String>,
    /// In JSON, add each hand's strategy, reach and EVs at that decision
    #[arg(long)]
    hands: bool,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    oop_ev: f32,
    ip_ev: f32,
    exploitability: f32,
    iterations: u32,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    decision: Option<&'a Decision>,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let (game, of_spot) = match &self.game {
            Some(path) => self.output.protect(path).and_then(|()| read_game(path))?,
            None => {
                (self.flags.game().context("give --board, --oop, --ip, --pot and --stack, or --game")?, None)
            }
        };
        let (spot_target, spot_line) = of_spot.unwrap_or((0.5, String::new()));
        let (target, line) = (self.target.unwrap_or(spot_target), self.line.unwrap_or(spot_line));
        let options = SolveOptions::default().target(target).max_iterations(self.max_iterations);
        let options = options.memory_limit(u64::from(self.memory_limit) * 1_000_000);
        let options = self.threads.into_iter().fold(options, SolveOptions::threads);
        if !line.is_empty() {
            // A wrong line is refused now, and not after minutes of solving.
            follow(&solve(&game, &options.clone().max_iterations(1))?, &line)?;
        }
        let percent = |chips: f32| 100.0 * chips / game.pot as f32;

        let (bar, start, mut measured) = (progress_bar(0), Instant::now(), None);
        let solution = solve_with(&game, &options, |progress| {
            if let Some(chips) =
                progress.exploitability.filter(|&chips| measured.replace(chips) != Some(chips))
            {
                // The length is a guess: exploitability falls about as the iterations to the power 1.5.
                let expected = progress.iterations as f32 * (percent(chips) / target).powf(1.0 / 1.5);
                bar.set_length(u64::from(self.max_iterations).min(expected as u64));
                bar.set_message(format!("· exploitable by {:.2}% of the pot", percent(chips)));
            }
            bar.set_position(progress.iterations.into());
            ControlFlow::Continue(())
        })?;
        bar.finish_and_clear();
        let (seconds, exploitability) = (start.elapsed().as_secs_f64(), solution.exploitability());
        if percent(exploitability) > target {
            report("warning: stopped at --max-iterations, short of the target");
        }

        let (cards, decision) = follow(&solution, &line)?;
        let [oop_ev, ip_ev] = Player::ALL.map(|player| solution.ev(player));
        let iterations = solution.iterations();
        let report = Report {
            oop_ev,
            ip_ev,
            exploitability,
            iterations,
            seconds,
            decision: self.hands.then_some(&decision),
        };
        self.output.one(&report, || text(&game, &report, &cards, &decision))
    }
}

fn text(game: &Game, report: &Report, cards: &[Card], decision: &Decision) -> String {
    let Report { oop_ev, ip_ev, exploitability, iterations, seconds, .. } = *report;
    let overall = decision.mix(|_| true).unwrap_or_else(|| vec![0.0; decision.actions.len()]);
    let label = |(action, share): (&Action, f32)| (action.kind, format!("{action} ({:.0}%)", 100.0 * share));
    let actions: Vec<_> = decision.actions.iter().zip(overall).map(label).collect();
    let after =
        if decision.line.is_empty() { String::new() } else { format!(" after {}", words(&decision.line)) };
    format!(
        "Board  {}   pot {}, stack {}\nEV     OOP {oop_ev:.2}, IP {ip_ev:.2}\n\
         Exploitable by {exploitability:.3} ({:.2}% of the pot) after {iterations} iterations, in {seconds:.2} s\n\n{}\n{}",
        paint::cards(&[game.board.cards(), cards].concat()),
        game.pot,
        game.stack,
        100.0 * exploitability / game.pot as f32,
        bold(format_args!("{} to act{after}", decision.player.name().to_uppercase())),
        grid(&actions, |class| decision.mix(|hand| hand.class() == class)),
    )
}
