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

fn big_blind_against(opener: Position) -> PreflopDecision {
    let mut line = PreflopLine::new(6);
    line.push(0, opener, ActionKind::Raise);
    line.facing(1, BB)
}

#[test]
fn pasted_charts_are_read_whatever_their_case_and_line_endings() {
    let text = "\u{feff}# Mine\r\n\r\n[Facing Open] bb VS. lj, Cutoff # note\r\nRAISE : qq+\r\n\r\n  AK:0.5\r\n\
                Call:\r\n[50]JJ,\r\nTT[/50] AhQh\r\n[facing-open] BB\r\nraise: AA\r\ncall:\r\n";
    let charts: Charts = text.parse().unwrap();
    for opener in [UTG, CO] {
        let found = charts.chart(&big_blind_against(opener));
        assert_eq!(found.chart.raises(), &"QQ+,AK:0.5".parse().unwrap());
        assert_eq!(found.chart.calls(), &"JJ-TT:0.5,AhQh".parse().unwrap());
        assert_eq!(found.chart.frequency("AsQs".parse::<Combo>().unwrap().class(), ActionKind::Call), 0.25);
        assert!(found.stand_ins().is_empty());
    }
    assert_eq!(charts.chart(&big_blind_against(BTN)).chart.raises().len(), 6);
}

#[test]
fn a_built_in_chart_stands_in_for_one_that_a_set_lacks() {
    let charts: Charts = "[open] CO\nraise: 22+".parse().unwrap();
    let found = charts.chart(&big_blind_against(CO));
    assert_eq!(found.chart.calls(), Chart::of(FacingOpen, BB, CO).unwrap().calls());
    assert_eq!(
        found.stand_ins(),
        [
            "Your charts have none for the big blind facing a raise from the cutoff at a table of 6, so a built-in one stands in."
        ]
    );
}

#[test]
fn bad_text_is_refused_with_its_line_and_cause() {
    for (text, line, cause) in [
        ("# nothing\n", 1, "there is no chart"),
        ("\nraise: AA", 2, "expected a heading"),
        ("[open BTN\nraise: AA", 1, "expected a heading"),
        ("[shove] BTN\nraise: AA", 1, "unknown spot \"shove\""),
        ("[open]\nraise: AA", 1, "a seat is missing"),
        ("[facing open] BB vs\nraise: AA", 1, "a seat is missing"),
        ("[open] MP\nraise: AA", 1, "unknown seat \"MP\""),
        ("[open] UTG+1\nraise: AA", 1, "a six-handed table has no UTG+1"),
        ("[open] BTN vs BB\nraise: AA", 1, "no villain"),
        ("[open] BTN (deep)\nraise: AA", 1, "unknown condition \"deep\""),
        ("[open] BTN (heads-up\nraise: AA", 1, "closing bracket"),
        ("[open] BTN (heads-up, nine-handed)\nraise: AA", 1, "one table size"),
        ("[open] BTN", 1, "no hand that raises or calls"),
        ("[open] BTN\nAA", 2, "expected \"raise:\""),
        ("[open] BTN\nraise: AA\nfold: 72o", 3, "unknown action \"fold\""),
        ("[open] BTN\nraise: AA\nraise: KK", 3, "already has a \"raise:\""),
        ("[open] BTN\nraise: AA,\n\n  KK, K1s", 4, "cannot read \"K1s\""),
        ("[open] BTN\nraise: AA\n  KK:2", 3, "a weight is a number"),
        ("[open] BTN\nraise: AA:0.6\ncall: AA:0.5", 1, "AA raises and calls more than 100%"),
        ("[open] BTN\ncall: AA\nrare call: KK", 1, "only for a chart that never calls"),
        ("[open] CO BTN\nraise: AA\n[open] BTN\nraise: KK", 3, "the chart on line 1 already covers"),
    ] {
        let error = text.parse::<Charts>().unwrap_err();
        assert!(error.line == line && error.cause.contains(cause), "{text:?}: {error}");
    }
}

proptest::proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn no_text_panics(text in r"(\[open\] BTN\n|\[facing open\]|\[|\]|\(|\)|raise:|call|:|vs|BB|AA|é|♠|#|,| |\n|\r){0,12}") {
        if let Err(error) = text.parse::<Charts>() {
            assert!((1..=text.split(['\r', '\n']).count()).contains(&error.line));
        }
    }
}
