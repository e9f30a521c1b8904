//! Push/fold solves, beside the Td9d6hQc turn solve.

use criterion::{Criterion, SamplingMode};
use drill_preflop::{PushFold, PushFoldOptions};
use drill_solver::{SolveOptions, solve};
use drill_table::{Payouts, PrizePool, Setup};

#[path = "../../drill-solver/benches/reference.rs"]
mod reference;

fn final_table() -> Setup {
    let mut setup = Setup::new(5, 10, vec![55, 140, 120, 45, 200, 70, 30, 150, 90]);
    setup.antes.fill(1);
    let prizes = vec![30.0, 20.0, 14.0, 10.0, 8.0, 6.5, 5.0, 3.75, 2.75];
    setup.prizes = PrizePool::Known(Payouts::new(prizes).unwrap());
    setup
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("push-fold");
    group.sampling_mode(SamplingMode::Flat);
    let turn = reference::game("Td9d6hQc");
    let one_thread = SolveOptions::default().threads(1);
    group.bench_function("the turn", |bencher| bencher.iter(|| solve(&turn, &one_thread).unwrap()));
    for (name, setup, max_callers) in [
        ("heads-up", Setup::new(5, 10, vec![100; 2]), 1),
        ("nine-handed ICM, one caller", final_table(), 1),
        ("nine-handed ICM, overcalls", final_table(), 2),
    ] {
        let options = PushFoldOptions { max_callers, ..PushFoldOptions::default() };
        group.bench_function(name, |bencher| {
            bencher.iter(|| PushFold::solve(setup.clone(), options).unwrap())
        });
    }
    group.finish();
    criterion.final_summary();
}
