//! `drill solve`.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Instant;

use anyhow::{Context, Result};
use drill_core::{Card, parse_cards, same_name};
use drill_eval::{Board, Range};
use drill_solver::{
    Action, BetSizes, Decision, Game, Player, RaiseSizes, Solution, SolveOptions, solve_with,
};
use drill_spots::Source;
use serde::Serialize;

use crate::input::read_text;
use crate::output::{OutputArgs, progress_bar};
use crate::paint::{self, bold};
use crate::views::grid::grid;

const MOST_GAME_BYTES: u64 = 1_000_000;

/// One list for both players, or `OOP/IP`.
#[derive(Clone)]
struct ByPlayer<T>([T; 2]);

impl<T: FromStr> FromStr for ByPlayer<T> {
    type Err = T::Err;

    fn from_str(text: &str) -> Result<Self, T::Err> {
        let (oop, ip) = text.split_once('/').unwrap_or((text, text));
        Ok(Self([oop.parse()?, ip.parse()?]))
    }
}

#[derive(clap::Args)]
#[group(conflicts_with = "game")]
struct GameArgs {
    /// Three to five cards, such as Td9d6h
    #[arg(long, value_name = "CARDS", required_unless_present = "game")]
    board: Option<Board>,
    /// The range of the player who acts first
    #[arg(long, value_name = "RANGE", required_unless_present = "game")]
    oop: Option<Range>,
    /// The range of the player who acts last
    #[arg(long, value_name = "RANGE", required_unless_present = "game")]
    ip: Option<Range>,
    /// The pot, in chips
    #[arg(long, required_unless_present = "game")]
    pot: Option<u32>,
    /// What each player has behind, in chips
    #[arg(long, required_unless_present = "game")]
    stack: Option<u32>,
    /// Percentages of the pot, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "33,75")]
    bets: ByPlayer<BetSizes>,
    /// Multiples of the bet such as 3x, allin or none; OOP/IP gives each player a list
    #[arg(long, value_name = "SIZES", default_value = "allin")]
    raises: ByPlayer<RaiseSizes>,
    /// In place of --bets on the turn
    #[arg(long, value_name = "SIZES")]
    turn_bets: Option<ByPlayer<BetSizes>>,
    /// In place of --bets on the river
    #[arg(long, value_name = "SIZES")]
    river_bets: Option<ByPlayer<BetSizes>>,
    /// In place of --raises on the turn
    #[arg(long, value_name = "SIZES")]
    turn_raises: Option<ByPlayer<RaiseSizes>>,
    /// In place of --raises on the river
    #[arg(long, value_name = "SIZES")]
    river_raises: Option<ByPlayer<RaiseSizes>>,
    /// The most raises on one street
    #[arg(long, value_name = "N", default_value_t = 3)]
    max_raises: u8,
}

impl GameArgs {
    fn game(self) -> Option<Game> {
        let mut game = Game::new(self.board?, self.oop?, self.ip?, self.pot?, self.stack?);
        game.max_raises = self.max_raises;
        for (street, bets, raises) in [
            (&mut game.flop, None, None),
            (&mut game.turn, self.turn_bets, self.turn_raises),
            (&mut game.river, self.river_bets, self.river_raises),
        ] {
            street.bets = bets.unwrap_or_else(|| self.bets.clone()).0;
            street.raises = raises.unwrap_or_else(|| self.raises.clone()).0;
        }
        Some(game)
    }
}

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

/// A game, with the target and line of the spot that holds it, if one does.
fn read_game(path: &Path) -> Result<(Game, Option<(f32, String)>)> {
    let parse = |text: String| -> serde_json::Result<_> {
        let mut json: serde_json::Value = serde_json::from_str(&text)?;
        let Some(source) = json.get_mut("source") else { return Ok((serde_json::from_value(json)?, None)) };
        let Source { game, target, line, .. } = serde_json::from_value(source.take())?;
        Ok((game, Some((target, words(&line)))))
    };
    parse(read_text(path, MOST_GAME_BYTES)?)
        .with_context(|| format!("{} is not a game or a spot", path.display()))
}

fn follow(solution: &Solution, line: &str) -> Result<(Vec<Card>, Decision)> {
    let (mut cards, mut actions) = (Vec::new(), Vec::new());
    for step in line.split(',').map(str::trim).filter(|step| !step.is_empty()) {
        parse_cards(step).map_or_else(|_| actions.push(step), |dealt| cards.extend(dealt));
    }
    let decisions = solution.decisions(&cards)?;
    let is_wanted = |decision: &&Decision| {
        let is_named = |(action, name): (&Action, &&str)| {
            same_name(&action.to_string(), name) || same_name(action.kind.name(), name)
        };
        decision.line.len() == actions.len() && decision.line.iter().zip(&actions).all(is_named)
    };
    let decision = decisions.iter().find(is_wanted).with_context(|| {
        let lines: Vec<_> =
            decisions.iter().take(20).map(|decision| format!("{:?}", words(&decision.line))).collect();
        format!("no decision follows {line:?}; with those cards the lines include: {}", lines.join(", "))
    })?;
    Ok((cards, decision.clone()))
}

fn words(line: &[Action]) -> String {
    line.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ")
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let (game, of_spot) = match &self.game {
            Some(path) => read_game(path)?,
            None => {
                (self.flags.game().context("give --board, --oop, --ip, --pot and --stack, or --game")?, None)
            }
        };
        let (spot_target, spot_line) = of_spot.unwrap_or((0.5, String::new()));
        let (target, line) = (self.target.unwrap_or(spot_target), self.line.unwrap_or(spot_line));
        let options = SolveOptions::default().target(target).max_iterations(self.max_iterations);
        let options = options.memory_limit(u64::from(self.memory_limit) * 1_000_000);
        let options = self.threads.into_iter().fold(options, SolveOptions::threads);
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
            anstream::eprintln!("warning: stopped at --max-iterations, short of the target");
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
