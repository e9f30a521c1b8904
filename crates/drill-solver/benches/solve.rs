//! Time to 0.5% of the pot, beside `native-solver`.

use criterion::{Criterion, SamplingMode};
use drill_solver::{Game, SolveOptions, solve};
use native_solver::{Chips, Combo, GameConfig, Trainer, TrainerOptions, UpdateSchedule, build_tree};

mod reference;

fn peer(game: &Game) -> Trainer {
    let card = |card: &drill_core::Card| card.to_string().parse().unwrap();
    let board = game.board.cards().iter().map(card).collect();
    let config = GameConfig::new(board, Chips::whole(100), Chips::whole(200));
    let tree =
        build_tree(&config.with_bet_sizes([0.75]).with_max_raises(1).with_suit_isomorphism(true)).unwrap();
    let ranges = [&game.oop, &game.ip].map(|range| {
        let live = range.without(game.board.set());
        live.iter()
            .map(|(hand, weight)| Combo::new(card(&hand.cards()[0]), card(&hand.cards()[1]), weight.into()))
            .collect()
    });
    let options = TrainerOptions { schedule: UpdateSchedule::Alternating, ..TrainerOptions::default() };
    Trainer::new(tree, ranges, options).unwrap()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for board in ["Td9d6hQc", "Ks7d2c4h", "Td9d6hQc2d", "Ks7d2c4h9s"] {
        let game = reference::game(board);
        let mut group = criterion.benchmark_group(board);
        group.sampling_mode(SamplingMode::Flat);
        for threads in 1..=if game.board.cards().len() == 4 { 2 } else { 1 } {
            let options = SolveOptions::default().threads(threads);
            group.bench_function(format!("ours on {threads}"), |bencher| {
                bencher.iter(|| solve(&game, &options).unwrap())
            });
        }
        // The peer is told beforehand how many iterations it needs, so only we pay for measuring.
        let mut iterations = 0;
        group.bench_function("native-solver", |bencher| {
            if iterations == 0 {
                let mut trainer = peer(&game);
                while iterations == 0 || trainer.exploitability().total > 0.5 {
                    trainer.train(2);
                    iterations += 2;
                }
            }
            bencher.iter(|| one_thread.install(|| peer(&game).train(iterations)));
        });
    }
    criterion.final_summary();
}
