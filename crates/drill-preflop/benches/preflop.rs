//! Preflop solves from nothing, on every core.

use std::ops::ControlFlow;

use criterion::{Criterion, SamplingMode};
use drill_preflop::{FlopValues, PreflopGame, PreflopSolver};
use drill_table::Setup;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("preflop");
    group.sampling_mode(SamplingMode::Flat);
    for seats in [6, 9] {
        let game = PreflopGame::new(Setup::new(50, 100, vec![10_000; seats]));
        // A solver with flop values of its own leaves the presets aside.
        let solver = || PreflopSolver::with_flop_values(FlopValues::builtin().clone());
        group.bench_function(format!("{seats} seats"), |bencher| {
            bencher.iter(|| solver().follow(&game, &[], |_| ControlFlow::Continue(())).unwrap())
        });
    }
    group.finish();
    criterion.final_summary();
}
