//! Generators and checks for the workspace: `cargo xtask --help`.

mod fixtures;
mod generated;
#[cfg(test)]
mod layers;
mod snapshots;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use drill_gen::Dealing;

const DEALINGS: [Dealing; 2] = [Dealing::Sound, Dealing::Raw];

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Regenerate the insta snapshots and remove stale ones
    Snapshots(snapshots::Args),
    /// Export golden JSON with a manifest
    Fixtures(fixtures::Args),
}

/// A path from the root of the workspace.
fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Snapshots(args) => args.run(),
        Task::Fixtures(args) => args.run(),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
