//! The rules and PHH, through the public API.

mod awkward;
mod histories;
mod random_play;
mod rules;

use drill_table::*;

/// A hand with blinds of 5 and 10, whose actions are parted by commas.
fn phh(stacks: &[Chips], actions: &str) -> String {
    let blinds: Vec<_> = (0..stacks.len()).map(|seat| [5, 10, 0][seat.min(2)]).collect();
    let antes = vec![0; stacks.len()];
    let actions: Vec<_> = actions.split(", ").collect();
    format!(
        "variant = 'NT'\nantes = {antes:?}\nblinds_or_straddles = {blinds:?}\nmin_bet = 10\nstarting_stacks = {stacks:?}\nactions = {actions:?}\n"
    )
}

fn read(text: &str) -> Result<History, PhhError> {
    read_histories(text).next().unwrap()
}
