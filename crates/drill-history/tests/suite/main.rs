//! PHH and sites' histories, from files as people have them.

mod awkward;
mod dialects;
mod files;
mod more_sites;
mod phh;
mod pots;
mod random_play;
mod sites;

use std::ops::ControlFlow;

use drill_history::{History, PhhError, Refusal, read_histories, read_stream};
use drill_table::{Action, Chips, Hand, Next, Setup, tell};

const STARS: &str = include_str!("../../../../xtask/samples/pokerstars.txt");
const SAMPLES: [&str; 4] = [
    STARS,
    include_str!("../../../../xtask/samples/ggpoker.txt"),
    include_str!("../../../../xtask/samples/winamax.txt"),
    include_str!("../../../../xtask/samples/888.txt"),
];

type Outcomes = Vec<Result<History, Refusal>>;

fn gathered(read: impl FnOnce(&mut drill_history::Each) -> ControlFlow<()>) -> Outcomes {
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

/// A hand with blinds of 5 and 10, whose actions are parted by commas.
fn phh(stacks: &[Chips], actions: &str) -> String {
    let blinds: Vec<_> = (0..stacks.len()).map(|seat| [5, 10, 0][seat.min(2)]).collect();
    let antes = vec![0; stacks.len()];
    let actions: Vec<_> = actions.split(", ").collect();
    format!(
        "variant = 'NT'\nantes = {antes:?}\nblinds_or_straddles = {blinds:?}\nmin_bet = 10\nstarting_stacks = {stacks:?}\nactions = {actions:?}\n"
    )
}

fn read_phh(text: &str) -> Result<History, PhhError> {
    read_histories(text).next().unwrap()
}
