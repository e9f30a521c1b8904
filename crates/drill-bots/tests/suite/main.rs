//! Bots, reads and the coach, through the public API.

mod coach;
mod coach_properties;
mod observation;
mod reads;
mod strength;

use std::sync::LazyLock;

use drill_bots::*;
use drill_eval::Charts;
use drill_history::{History, read_histories};

static CHARTS: LazyLock<RankedCharts> = LazyLock::new(|| RankedCharts::new(Charts::builtin().clone()));

fn table(seats: &str, seed: u64) -> Simulation {
    Simulation::new(&seats.split(',').map(|seat| seat.parse().unwrap()).collect::<Vec<_>>(), seed, &CHARTS)
        .unwrap()
}

/// What is seen of a bot that plays five Medium TAGs.
fn watch(profile: &str, hands: u32, seed: u64) -> Observed {
    let mut simulation = table(&format!("{profile},tag,tag,tag,tag,tag"), seed);
    let mut observed = Observed::default();
    for _ in 0..hands {
        let played = simulation.play_hand();
        observed.record(played.hand.table(), played.seat_of(0), &played.think_ms);
    }
    observed
}

/// Three-handed at 5/10 with 1,000 each. p1 holds these cards, and the actions are parted by commas.
fn history(cards: &str, actions: &str) -> History {
    let actions = format!("d dh p1 {cards}, d dh p2 ????, d dh p3 ????, {actions}");
    let text = format!(
        "variant = 'NT'\nantes = [0, 0, 0]\nblinds_or_straddles = [5, 10, 0]\nmin_bet = 10\nstarting_stacks = [1000, 1000, 1000]\nactions = {:?}",
        actions.split(", ").collect::<Vec<_>>()
    );
    read_histories(&text).next().unwrap().unwrap()
}
