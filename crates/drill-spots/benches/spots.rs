//! The cost of a spot beside the solver's turn benchmark, all on one thread.

use criterion::{Criterion, SamplingMode};
use drill_core::{DifficultyLevel, Street};
use drill_solver::{SolveOptions, solve};
use drill_spots::{SpotRequest, generate_spot};

#[path = "../../drill-solver/benches/reference.rs"]
mod reference;

const SEEDS: u64 = 12;

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("spots");
    group.sampling_mode(SamplingMode::Flat);
    let (turn, options) = (reference::game("Td9d6hQc"), SolveOptions::default().threads(1));
    group.bench_function("turn benchmark", |bencher| bencher.iter(|| solve(&turn, &options).unwrap()));
    for street in [Street::Flop, Street::Turn, Street::River] {
        let deal = |seed: u64| {
            let request = SpotRequest::new(DifficultyLevel::ALL[seed as usize % 3]).street(street).seed(seed);
            generate_spot(&request).unwrap()
        };
        group.bench_function(format!("{SEEDS} {street} spots"), |bencher| {
            bencher.iter(|| (0..SEEDS).map(deal).collect::<Vec<_>>())
        });
    }
}
