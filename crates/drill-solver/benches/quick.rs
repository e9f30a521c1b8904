//! A quick flop solve beside a full one, each to its usual target. The full one takes about ten minutes.

use criterion::{Criterion, SamplingMode};
use drill_solver::{Game, SolveOptions, StreetSizes, solve};

mod reference;

/// The button against the big blind at 100 BB, as the flop library plays it.
fn single_raised_pot() -> Game {
    let sizes = |bets: &str, raises: &str| StreetSizes::new(bets.parse().unwrap(), raises.parse().unwrap());
    let mut game = reference::game("Td9d6h");
    game.pot = 55;
    game.stack = 975;
    game.flop = sizes("33,70", "3x");
    game.river = sizes("75", "none");
    game.max_raises = 1;
    game
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let game = single_raised_pot();
    let mut group = criterion.benchmark_group("Td9d6h");
    group.sampling_mode(SamplingMode::Flat);
    for (name, is_quick) in [("quick", true), ("full", false)] {
        let options = SolveOptions::default().threads(2).quick(is_quick);
        group.bench_function(name, |bencher| bencher.iter(|| solve(&game, &options).unwrap()));
    }
    group.finish();
    criterion.final_summary();
}
