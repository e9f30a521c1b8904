//! Time to 0.5% of the pot, beside `native-solver`.

use criterion::{Criterion, SamplingMode};
use drill_solver::{Game, SolveOptions, solve};
use native_solver::{CardSet, Chips, GameConfig, Trainer, TrainerOptions, UpdateSchedule, build_tree};

const OOP: &str = "99-22,AJs-A6s,A3s-A2s,KTs-K2s,QTs-Q2s,J9s-J2s,T8s-T4s,95s+,85s+,74s+,63s+,52s+,42s+,32s,\
                   AJo-A4o,K8o+,Q9o+,J9o+,T8o+,98o,87o,76o";
const IP: &str = "22+,A2s+,K2s+,Q3s+,J5s+,T6s+,96s+,85s+,75s+,64s+,54s,A4o+,K8o+,Q9o+,J9o+,T8o+,98o";

fn peer(game: &Game) -> Trainer {
    let board: Vec<_> = game.board.cards().iter().map(|card| card.to_string().parse().unwrap()).collect();
    let dead = CardSet::from_cards(&board);
    let config = GameConfig::new(board, Chips::whole(100), Chips::whole(200));
    let tree =
        build_tree(&config.with_bet_sizes([0.75]).with_max_raises(1).with_suit_isomorphism(true)).unwrap();
    let ranges = [OOP, IP].map(|range| range.parse::<native_solver::Range>().unwrap().combos(dead));
    let options = TrainerOptions { schedule: UpdateSchedule::Alternating, ..TrainerOptions::default() };
    Trainer::new(tree, ranges, options).unwrap()
}

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    for board in ["Td9d6hQc", "Ks7d2c4h", "Td9d6hQc2d", "Ks7d2c4h9s"] {
        let game = Game::new(board.parse().unwrap(), OOP.parse().unwrap(), IP.parse().unwrap(), 100, 200)
            .with_sizes("75".parse().unwrap(), "allin".parse().unwrap());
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
