use drill_core::ActionKind;
use drill_core::Position::{self, *};
use drill_eval::PreflopSpot::*;
use drill_eval::*;

#[test]
fn opens_are_as_wide_as_solvers_make_them() {
    for (seat, percent) in [(UTG, 17.0), (HJ, 21.0), (CO, 28.0), (BTN, 42.0), (SB, 40.0)] {
        assert!((Chart::open(seat).unwrap().raises().total_weight() / 13.26 - percent).abs() < 1.5, "{seat}");
    }
    assert!(Chart::open(BB).is_none());
}

#[test]
fn every_spot_has_a_chart_that_raises_aces_and_folds_the_worst_hand() {
    let [aces, worst] = ["AhAd", "7h2d"].map(|hand| hand.parse::<Combo>().unwrap().class());
    for first in Position::NINE_MAX {
        for later in Position::NINE_MAX.into_iter().filter(|&later| later > first) {
            let spots =
                [Isolate, FacingOpen, Squeeze, ColdThreeBet, FacingFourBet].map(|spot| (spot, later, first));
            for (spot, hero, villain) in
                spots.into_iter().chain([(Open, first, later), (FacingThreeBet, first, later)])
            {
                if spot == Squeeze && first == SB {
                    continue;
                }
                let Some(chart) = Chart::of(spot, hero, villain) else { panic!("{spot:?} {hero} {villain}") };
                assert_eq!(
                    [aces, worst].map(|hand| chart.main_action(hand)),
                    [ActionKind::Raise, ActionKind::Fold]
                );
            }
        }
    }
}
