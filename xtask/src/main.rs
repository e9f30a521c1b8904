//! Generators and checks for the workspace: `cargo xtask --help`.

mod api_types;
mod audit;
#[cfg(test)]
mod compatibility;
mod fixtures;
mod flop_values;
mod generated;
mod keys;
#[cfg(test)]
mod layers;
mod library;
mod matchups;
mod performance;
mod presets;
mod reference;
mod snapshots;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, LazyLock};

use clap::Parser;
use drill_eval::Charts;
use drill_gen::{Dealing, DifficultyLevel, Street};
use drill_spots::{AnyHandDealer, AnyHandDrills, Dealer, Library, Spot, SpotRequest};

const DEALINGS: [Dealing; 3] = [Dealing::Sound, Dealing::Raw, Dealing::AnyHand];

#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Task {
    /// Regenerate the insta snapshots and remove stale ones
    Snapshots(snapshots::Args),
    /// Export golden JSON with its schemas and a manifest
    Fixtures(fixtures::Args),
    /// Solve whichever flops the library lacks; a stopped run resumes
    Library(library::Args),
    /// Count every preflop showdown of one class of hand against another
    Matchups(matchups::Args),
    /// Learn what flops are worth before the flop, from flop solves; a stopped run resumes
    FlopValues(flop_values::Args),
    /// Solve the preflop presets again
    Presets(presets::Args),
    /// Measure how much the topics' keyed answers lose against the solver
    Audit(audit::Args),
    /// Count how often each any-hand key can be dealt
    Keys(keys::Args),
    /// Regenerate the schemas behind the types of the page and the packages
    ApiTypes(api_types::Args),
    /// Run the benchmarks in release, and print the table of docs/performance.md
    Performance(performance::Args),
}

fn any_hand_drills(topic: drill_core::TrainingTopic) -> AnyHandDrills {
    static DEALER: LazyLock<Arc<AnyHandDealer>> =
        LazyLock::new(|| Arc::new(AnyHandDealer::new(Charts::builtin())));
    DEALER.drills(topic)
}

fn spot_dealer(library: &Library) -> Dealer<'_> {
    Dealer::new(library, Arc::new(drill_preflop::SolvedRanges::default()))
}

/// A spot on each street for each seed, at a difficulty that goes round with the seed.
fn spots(seeds: impl Iterator<Item = u64>) -> impl Iterator<Item = Result<Spot, drill_spots::Error>> {
    let request = |seed: u64, street| {
        SpotRequest::new(DifficultyLevel::ALL[(seed % 3) as usize]).street(street).seed(seed)
    };
    seeds.flat_map(move |seed| {
        Street::ALL[1..]
            .iter()
            .map(move |&street| spot_dealer(Library::builtin()?).deal(&request(seed, street)))
    })
}

/// A path from the root of the workspace.
fn in_workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(path)
}

fn main() -> ExitCode {
    let outcome = match Task::parse() {
        Task::Snapshots(args) => args.run(),
        Task::Fixtures(args) => args.run(),
        Task::Library(args) => args.run(),
        Task::Matchups(args) => args.run(),
        Task::FlopValues(args) => args.run(),
        Task::Presets(args) => args.run(),
        Task::Audit(args) => args.run(),
        Task::Keys(args) => args.run(),
        Task::ApiTypes(args) => args.run(),
        Task::Performance(args) => args.run(),
    };
    outcome
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
