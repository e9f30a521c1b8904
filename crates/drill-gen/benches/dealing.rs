//! The cost of a drill, beside a bare seeding and shuffle.

use std::hint::black_box;
use std::time::Duration;

use criterion::Criterion;
use drill_core::{Deck, Dice};
use drill_gen::{
    Dealing, DifficultyLevel, DrillOptions, TrainingRequest, TrainingTopic, catalogue, generate_scenario,
};

/// Calls `work` with a new seed each time.
fn over_seeds<T>(criterion: &mut Criterion, name: &str, work: impl Fn(u64) -> T) {
    let mut seed = 0;
    criterion.bench_function(name, |bencher| {
        bencher.iter(|| {
            seed += 1;
            work(black_box(seed))
        });
    });
}

/// Successive seeds pass through every topic at every difficulty.
fn request(seed: u64) -> TrainingRequest {
    TrainingRequest {
        topic: TrainingTopic::ALL[seed as usize % TrainingTopic::ALL.len()],
        difficulty: DifficultyLevel::ALL[seed as usize % DifficultyLevel::ALL.len()],
        rng_seed: Some(seed),
    }
}

fn main() {
    let criterion = &mut Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_secs(1))
        .nresamples(2000)
        .configure_from_args();
    over_seeds(criterion, "mean/seed and shuffle", |seed| Deck::shuffled(&mut Dice::new(seed)));
    let options = DrillOptions::default().dealing(Dealing::Raw);
    over_seeds(criterion, "mean/raw", |seed| generate_scenario(request(seed), &options));
    let options = DrillOptions::default();
    over_seeds(criterion, "mean/sound", |seed| generate_scenario(request(seed), &options));
    for &topic in TrainingTopic::ALL {
        for branch in catalogue(topic).unwrap().iter().filter(|branch| !branch.difficulties.is_empty()) {
            let options = DrillOptions::default().branch(branch.key);
            let levels = &branch.difficulties;
            over_seeds(criterion, &format!("key/T{} {}", topic.number(), branch.key), |seed| {
                let difficulty = levels[seed as usize % levels.len()];
                generate_scenario(TrainingRequest { topic, difficulty, rng_seed: Some(seed) }, &options)
            });
        }
    }
    criterion.final_summary();
}
