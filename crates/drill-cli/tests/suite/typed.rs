//! Amounts, sizes and ranges as people type them.

use serde_json::json;

use crate::*;

const RIVER: &str = "solve --board Ks9h5d2c7s --oop AA,QJs --ip KQs --hands";

#[test]
fn a_list_of_stacks_is_read_rightly_or_refused() {
    let icm = |stacks| drill("icm --payouts 65,35 --format json --stacks").arg(stacks).output().unwrap();
    for (stacks, read) in [
        ("1.234,50 2.000,00", json!([1234.5, 2000.0])),
        ("12 500; 8 300", json!([12500.0, 8300.0])),
        ("1,500, 900", json!([1500.0, 900.0])),
        ("1,500 900", json!([1500.0, 900.0])),
        ("1500,90,300", json!([1500.0, 90.0, 300.0])),
        ("80,120,95", json!([80.0, 120.0, 95.0])),
        ("500 300 200", json!([500.0, 300.0, 200.0])),
    ] {
        assert_eq!(serde_json::from_str::<Value>(&stdout(icm(stacks))).unwrap()["stacks"], read, "{stacks}");
    }
    for stacks in ["12 500", "12 500 8 300", "1,500,900", "45,300,52,100", "500,300 200", "100 000 50"] {
        let output = icm(stacks);
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains("thousands"),
            "{stacks}"
        );
    }
}

fn amounts(args: &str) -> Vec<f64> {
    let actions = lines(&format!("{RIVER} {args}"))[0]["decision"]["actions"].take();
    actions.as_array().unwrap().iter().map(|action| action["amount"].as_f64().unwrap()).collect()
}

#[test]
fn a_size_may_be_a_fraction_and_a_decimal_comma_is_refused() {
    assert_eq!(amounts("--pot 120 --stack 500 --bets 1/3,3/4"), [0.0, 40.0, 90.0]);
    assert_eq!(amounts("--pot 100 --stack 500 --bets 33/75 --line check"), [0.0, 75.0]);
    assert_refused(&format!("{RIVER} --pot 100 --stack 500 --raises 2,5x"), "one size or two");
    assert_refused(&format!("{RIVER} --pot 100 --stack 500 --bets 33,3%"), "one size or two");
}

#[test]
fn a_game_with_decimals_is_the_same_game_in_hundredths() {
    let typed =
        lines(&format!("{RIVER} --pot 16.4 --stack 91.8 --bets 4.1c --line bet4.1 --rake 5% --rake-cap 1.5"));
    let whole =
        lines(&format!("{RIVER} --pot 1640 --stack 9180 --bets 410c --line bet410 --rake 5 --rake-cap 150"));
    for field in ["/oop_ev", "/decision/pot", "/decision/actions/1/amount", "/decision/hands/0/evs/1"] {
        let [typed, whole] =
            [&typed, &whole].map(|result| result[0].pointer(field).unwrap().as_f64().unwrap());
        assert!(typed != 0.0 && (100.0 * typed - whole).abs() < 0.01, "{field}: {typed} {whole}");
    }
    assert!(text(&format!("{RIVER} --pot 16.4 --stack 91.8 --bets 25")).contains("Bet 4.1"));
}

#[test]
fn a_range_takes_any_kicker_and_climbs_from_a_connector() {
    let range = |text: &str| text.parse::<drill_eval::Range>().unwrap();
    for (short, long) in
        [("65s+", "AKs-65s"), ("T8s+", "T8s,T9s"), ("Ax", "A2+"), ("Kx+", "K2+,A2+"), ("qxs", "Q2s+")]
    {
        assert_eq!(range(short), range(long), "{short}");
    }
}

#[test]
fn replaced_charts_can_be_brought_back() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    let chart = format!("chart --data {}", folder.path().display());
    let save = format!("{chart} --save --charts {}", file.display());
    for hands in ["AA", "KK"] {
        std::fs::write(&file, format!("[open] BTN\rraise: {hands}\r")).unwrap();
        text(&save);
    }
    text(&format!("{chart} --forget"));
    text(&format!("{chart} --restore 2"));
    assert_eq!(lines(&format!("{chart} --saved open --seat btn"))[0]["actions"][2]["range"], "AA");
    assert!(text(&format!("{chart} --earlier")).contains("raise: KK"));
    std::fs::write(&file, "[open] BB\nraise: AA").unwrap();
    assert_refused(&save, "the big blind is never first in");
}
