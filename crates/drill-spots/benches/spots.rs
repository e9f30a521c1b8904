//! The cost of a spot beside the solves that it rests on, all on one thread.

use std::sync::Arc;

use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};
use drill_core::{DifficultyLevel, Street};
use drill_preflop::SolvedRanges;
use drill_solver::{SolveOptions, solve};
use drill_spots::{SPOTS_PER_SOLVE, SpotRequest};

#[path = "../../drill-solver/benches/reference.rs"]
mod reference;

const LIBRARY_SEEDS: u64 = 12;
const RANDOM_FLOPS: u64 = 4;
const STREETS: [Street; 3] = [Street::Flop, Street::Turn, Street::River];

fn request(street: Street, seed: u64) -> SpotRequest {
    SpotRequest::new(DifficultyLevel::ALL[seed as usize % 3]).street(street).seed(seed)
}

fn from_the_library(group: &mut BenchmarkGroup<WallTime>) {
    let turn = reference::game("Td9d6hQc");
    group.bench_function("turn benchmark", |bencher| bencher.iter(|| solve(&turn, &SolveOptions::default())));
    for street in STREETS {
        let deal = |seed| crate::generate_spot(&request(street, seed)).unwrap();
        group.bench_function(format!("{LIBRARY_SEEDS} {street} spots"), |bencher| {
            bencher.iter(|| (0..LIBRARY_SEEDS).map(deal).collect::<Vec<_>>())
        });
    }
}

/// No two of these spots share a solve, so each pays for a whole one.
fn on_random_flops(group: &mut BenchmarkGroup<WallTime>) {
    let deal = |street, flop| {
        let mut request = request(street, flop * SPOTS_PER_SOLVE);
        request.filters.any_matchup = true;
        crate::generate_spot(&request).unwrap()
    };
    let games = std::cell::LazyCell::new(|| {
        Vec::from_iter((0..RANDOM_FLOPS).map(|flop| deal(Street::Flop, flop).source.game))
    });
    let quick = SolveOptions::default().quick(true);
    group.bench_function(format!("{RANDOM_FLOPS} quick solves"), |bencher| {
        let games = &*games;
        bencher.iter(|| games.iter().map(|game| solve(game, &quick).unwrap().iterations()).sum::<u32>())
    });
    for street in [Street::Flop, Street::River] {
        group.bench_function(format!("{RANDOM_FLOPS} {street} spots"), |bencher| {
            bencher.iter(|| (0..RANDOM_FLOPS).map(|flop| deal(street, flop)).collect::<Vec<_>>())
        });
    }
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    from_the_library(criterion.benchmark_group("library").sampling_mode(SamplingMode::Flat));
    on_random_flops(criterion.benchmark_group("random flops").sampling_mode(SamplingMode::Flat));
}

fn generate_spot(request: &SpotRequest) -> Result<drill_spots::Spot, drill_spots::Error> {
    drill_spots::Dealer::new(drill_spots::Library::builtin()?, Arc::new(SolvedRanges::default()))
        .deal(request)
}
