//! A six-handed hand of bots, beside one of random legal play.

use criterion::Criterion;
use drill_bots::{RankedCharts, Simulation};
use drill_core::Dice;
use drill_eval::Charts;
use drill_table::Action;

fn table(seats: &str) -> Simulation {
    let charts = RankedCharts::new(Charts::builtin().clone());
    Simulation::new(&seats.split(',').map(|seat| seat.parse().unwrap()).collect::<Vec<_>>(), 0, &charts)
        .unwrap()
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut random = table("tag,tag,tag,tag,tag,tag");
    let mut dice = Dice::new(0);
    criterion.bench_function("random legal play", |bencher| {
        bencher.iter(|| {
            random.play_hand_with(|_, view| {
                let (least, most) = view.table.legal()?.raise.unwrap_or((0, 0));
                let raise = Action::RaiseTo(dice.between_u64(least, most));
                Some(dice.pick(&[Action::Fold, Action::CheckOrCall, raise]))
            })
        });
    });
    for (name, seats) in [
        ("mixed medium bots", "nit,tag,lag,maniac,calling-station,loose-fish"),
        (
            "mixed ultra bots",
            "nit:ultra,tag:ultra,lag:ultra,maniac:ultra,calling-station:ultra,loose-fish:ultra",
        ),
    ] {
        let mut simulation = table(seats);
        criterion.bench_function(name, |bencher| bencher.iter(|| simulation.play_hand()));
    }
}
