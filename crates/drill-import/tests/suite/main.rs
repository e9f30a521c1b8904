//! Sites' histories, from files as people have them.

mod dialects;
mod files;
mod sites;

use std::ops::ControlFlow;

use drill_import::{Refusal, read_stream};
use drill_table::History;

const STARS: &str = include_str!("../../../../xtask/samples/pokerstars.txt");
const SAMPLES: [&str; 4] = [
    STARS,
    include_str!("../../../../xtask/samples/ggpoker.txt"),
    include_str!("../../../../xtask/samples/winamax.txt"),
    include_str!("../../../../xtask/samples/888.txt"),
];

type Outcomes = Vec<Result<History, Refusal>>;

fn gathered(read: impl FnOnce(&mut drill_import::Each) -> ControlFlow<()>) -> Outcomes {
    let mut all = Vec::new();
    _ = read(&mut |hand| {
        all.push(hand);
        ControlFlow::Continue(())
    });
    all
}

fn read(bytes: impl AsRef<[u8]>) -> Outcomes {
    gathered(|each| read_stream("file", bytes.as_ref(), each))
}

fn causes(outcomes: &Outcomes) -> Vec<String> {
    outcomes.iter().filter_map(|hand| Some(hand.as_ref().err()?.to_string())).collect()
}
