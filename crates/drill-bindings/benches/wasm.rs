//! A sound drill in Node.js, beside the same natively. Build the npm package first.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::Criterion;
use drill_gen::{DifficultyLevel, Request, TrainingTopic};

const DEALER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../drill-wasm/checks/timed-deals.js");

/// Successive seeds pass through every topic at every difficulty, as they do in the dealer.
fn request(seed: u64) -> Request {
    let topic = TrainingTopic::ALL[seed as usize % TrainingTopic::ALL.len()];
    let difficulty = DifficultyLevel::ALL[seed as usize % DifficultyLevel::ALL.len()];
    Request::new().topic(topic).difficulty(difficulty).seed(seed)
}

fn main() -> std::io::Result<()> {
    let criterion = &mut Criterion::default().configure_from_args();
    let mut seed = 0;
    let mut deal = || {
        seed += 1;
        request(black_box(seed)).deal().expect("each topic deals")
    };
    criterion.bench_function("sound/native", |bencher| bencher.iter(&mut deal));
    criterion
        .bench_function("sound/native, to JSON", |bencher| bencher.iter(|| serde_json::to_string(&deal())));

    for form in ["JSON", "an object"] {
        let mut node =
            Command::new("node").args([DEALER, form]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut counts = node.stdin.take().expect("it is piped");
        let mut times = BufReader::new(node.stdout.take().expect("it is piped")).lines();
        criterion.bench_function(&format!("sound/Node.js, to {form}"), |bencher| {
            bencher.iter_custom(|count| {
                writeln!(counts, "{count}").expect("the dealer is running");
                let nanoseconds = times.next().and_then(|line| line.ok()?.parse().ok());
                Duration::from_nanos(nanoseconds.expect("the dealer gives its time"))
            });
        });
        drop(counts);
        node.wait()?;
    }
    criterion.final_summary();
    Ok(())
}
