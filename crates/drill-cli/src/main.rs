//! The `drill` command: flags in, and text or JSON out. The poker is in the other crates.
//!
//! ```sh
//! drill gen --topic river-value-bet
//! ```

mod cache;
mod charts;
mod commands;
mod data;
mod histories;
mod input;
mod output;
mod paint;
mod seeds;
mod sink;
mod units;
mod views;

use std::error::Error;
use std::io::{self, ErrorKind, Write};
use std::num::{IntErrorKind, ParseIntError};
use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{CommandFactory, Parser};

/// The exit code of every failure, which is also clap's for a bad flag.
const FAILURE: u8 = 2;

/// No-limit hold'em drills that are true to their cards.
#[derive(Parser)]
#[command(name = "drill", version)]
enum Command {
    /// Deal drills from the sixteen topics
    Gen(commands::generate::Args),
    /// List the topics, with their features and branch keys
    Topics(commands::topics::Args),
    /// Work out the all-in equity of two to six hands or ranges
    Equity(commands::equity::Args),
    /// Solve a flop, turn or river for two or three players
    Solve(Box<commands::solve::Args>),
    /// Deal spots that the solver grades
    Spot(commands::spot::Args),
    /// Solve one decision over many flops or cards, and draw rules from it
    Report(commands::report::Args),
    /// Show the preflop charts, test yourself on one, or load your own
    Chart(commands::chart::Args),
    /// Work out what tournament stacks are worth, and their bubble factors
    Icm(commands::icm::Args),
    /// Solve the betting before the flop, for any table
    Preflop(Box<commands::preflop::Args>),
    /// Solve all-in or fold for a tournament table
    #[command(alias = "push-fold")]
    Pushfold(commands::pushfold::Args),
    /// Replay hand histories, or export them as PHH
    Replay(commands::replay::Args),
    /// Review your own hands: the costliest decisions, and your leaks
    Review(commands::review::Args),
    /// Store your hands and tournament summaries
    Import(commands::import::Args),
    /// Show what your stored hands won, and your statistics beside the solver's
    Results(commands::results::Args),
    /// Play bots against each other
    Sim(commands::sim::Args),
    /// Read the players of hand histories
    Read(commands::read::Args),
    /// Drill in the terminal, and remember your progress
    Train(commands::train::Args),
    /// Show your progress
    Stats(commands::stats::Args),
    /// Start the browser trainer
    Serve(commands::serve::Args),
    /// Print a shell's completion script
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "drill", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Says what a flag that takes a whole number wants, where clap would say only "invalid digit".
fn explained(error: clap::Error) -> clap::Error {
    let number = error.source().and_then(|cause| cause.downcast_ref::<ParseIntError>());
    let is_not_whole = number.is_some_and(|number| *number.kind() == IntErrorKind::InvalidDigit);
    if !is_not_whole {
        return error;
    }
    let Some(flag) = error.get(ContextKind::InvalidArg) else { return error };
    let Some(value) = error.get(ContextKind::InvalidValue) else { return error };
    let message = format!("{flag} takes a whole number in plain digits, not '{value}'\n");
    clap::Error::raw(error.kind(), message)
}

fn main() -> ExitCode {
    let outcome = match Command::try_parse().unwrap_or_else(|error| explained(error).exit()) {
        Command::Gen(args) => args.run(),
        Command::Topics(args) => args.run(),
        Command::Equity(args) => args.run(),
        Command::Solve(args) => args.run(),
        Command::Spot(args) => args.run(),
        Command::Report(args) => args.run(),
        Command::Chart(args) => args.run(),
        Command::Icm(args) => args.run(),
        Command::Preflop(args) => args.run(),
        Command::Pushfold(args) => args.run(),
        Command::Replay(args) => args.run(),
        Command::Review(args) => args.run(),
        Command::Import(args) => args.run(),
        Command::Results(args) => args.run(),
        Command::Sim(args) => args.run(),
        Command::Read(args) => args.run(),
        Command::Train(args) => args.run(),
        Command::Stats(args) => args.run(),
        Command::Serve(args) => args.run(),
        Command::Completions { shell } => completions(shell),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let mut io_errors = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    if io_errors.any(|error| error.kind() == ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    output::report(format_args!("error: {error:#}"));
    ExitCode::from(FAILURE)
}
