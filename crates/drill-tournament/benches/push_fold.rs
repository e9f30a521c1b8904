//! Push/fold solves, beside the Td9d6hQc turn solve.

use criterion::{Criterion, SamplingMode};
use drill_solver::{SolveOptions, solve};
use drill_tournament::{Ante, Payouts, Tournament};

#[path = "../../drill-solver/benches/reference.rs"]
mod reference;

fn final_table(max_callers: usize) -> Tournament {
    let mut game = Tournament::new(vec![12.0, 4.5, 20.0, 7.0, 3.0, 15.0, 9.0, 5.5, 14.0], 0.5, 1.0);
    game.ante = Ante::Each(0.1);
    game.payouts = Some(Payouts::new(vec![30.0, 20.0, 14.0, 10.0, 8.0, 6.5, 5.0, 3.75, 2.75]).unwrap());
    game.max_callers = max_callers;
    game
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("push-fold");
    group.sampling_mode(SamplingMode::Flat);
    let turn = reference::game("Td9d6hQc");
    let one_thread = SolveOptions::default().threads(1);
    group.bench_function("the turn", |bencher| bencher.iter(|| solve(&turn, &one_thread).unwrap()));
    for (name, game) in [
        ("heads-up", Tournament::new(vec![10.0, 10.0], 0.5, 1.0)),
        ("nine-handed ICM, one caller", final_table(1)),
        ("nine-handed ICM, overcalls", final_table(2)),
    ] {
        group.bench_function(name, |bencher| bencher.iter(|| game.solve().unwrap()));
    }
    group.finish();
    criterion.final_summary();
}
