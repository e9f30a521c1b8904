use std::fs;

use crate::*;

#[test]
fn icm_gives_equities_and_bubble_factors() {
    let report = &lines("icm --stacks 7k,3000 --payouts 65%,35%")[0];
    assert!((report["equities"][0].as_f64().unwrap() - 56.0).abs() < 1e-9);
    assert!((report["bubble_factors"][0]["factor"].as_f64().unwrap() - 1.0).abs() < 1e-9);
    let field = vec!["100"; 30].join(",");
    assert!(text(&format!("icm --stacks {field} --payouts 5,3,2")).contains("integrated numerically"));
    assert_eq!(
        lines(&format!("icm --stacks {field} --payouts 5,3,2 --table 3"))[0]["bubble_factors"]
            .as_array()
            .unwrap()
            .len(),
        6
    );
}

#[test]
fn pushfold_lists_each_decision_with_its_hands() {
    let in_chips = lines("pushfold --stacks 1000,1250 --blinds 50,100 --ante 10");
    let in_blinds = lines("pushfold --stacks 10,12.5bb --ante 10%");
    assert_eq!((in_chips.len(), &in_chips[1]["against"]), (2, &Value::from(0)));
    assert_eq!(in_chips[0]["range"], in_blinds[0]["range"]);
    assert_eq!(in_chips[0]["hands"]["AA"]["frequency"], 1.0);
    assert!(in_chips[1]["hands"]["72o"]["gain"].as_f64().unwrap() < 0.0);

    assert_eq!(lines("pushfold --preset in-the-money --seat bb --overcalls").len(), 3);
    let shown = text("pushfold --preset bubble --max-callers 1");
    assert!(
        shown.contains("AA  R") && shown.contains("BB calls CO's jam") && shown.contains("Exploitability")
    );
}

#[test]
fn a_bad_tournament_names_its_cause() {
    assert_refused("pushfold --stacks 10,0,8", "stack 2 is zero");
    assert_refused("pushfold --stacks 10,-4", "negative");
    assert_refused("pushfold --stacks 9,9,9,9,9,9,9,9,9,9", "2 to 9 seats, not 10");
    assert_refused("pushfold --stacks 9,9,9 --payouts 50,20,30", "place 3 pays more than place 2");
    assert_refused("pushfold --stacks 1,500,2,000 --blinds 50,100", "thousands");
    assert_refused("pushfold --stacks 9,9 --blinds 100", "--blinds takes");
    assert_refused("pushfold --stacks 9,9 --seat co", "no seat co");
    assert_refused("icm --stacks 5 --payouts 1", "2 to 1000 stacks");
}

#[test]
fn every_listed_chart_is_shown_by_its_key() {
    for entry in lines("chart").iter().step_by(7) {
        let shown = &lines(&format!("chart --textbook {}", entry["key"].as_str().unwrap()))[0];
        assert_eq!((&shown["key"], shown["cells"].as_array().unwrap().len()), (&entry["key"], 169));
    }
    let shown = text("chart --seat bb --vs btn");
    assert!(
        shown.contains("Facing an open: BB vs BTN")
            && shown.contains("3-bet to 11 BB (")
            && shown.contains("preflop solve")
    );
    assert!(text("chart --seat bb --vs btn --textbook").contains("model-labelled"));
    assert!(text("chart --seat bb --vs btn --stack 15").contains("6 players, 15 BB"));
    assert_refused("chart facing-5-bet --stack 10", "all-in before that spot");
    assert_refused("chart --seat co --stack 1", "from 5 to 1000 BB");
    assert_refused("chart open --seat bb", "never first in");
    assert_refused("chart facing-open --seat utg", "cannot be in the spot facing-open");
    assert_refused("chart opne", "unknown spot");
}

#[test]
fn a_file_of_charts_is_shown_tested_stored_and_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.txt");
    let utf16: Vec<_> =
        "\u{feff}[open] CO\r\nraise: QQ+\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    fs::write(&file, utf16).unwrap();
    let own = format!("--charts {}", file.display());
    let data = format!("--data {}", folder.path().display());
    let tested = text(&format!("chart --seat co {own} --raise KK+"));
    assert!(
        tested.contains("your own set") && tested.contains("67% right") && tested.contains("”: QQ"),
        "{tested}"
    );

    text(&format!("chart {own} --save {data}"));
    assert!(text(&format!("chart --seat co --saved {data}")).contains("QQ+"));
    text(&format!("chart --forget {data}"));
    assert_refused(&format!("chart --saved {data}"), "no charts are stored");

    fs::write(&file, "[open] CO\nraise: QQ+\n\ncall: AKz").unwrap();
    assert_refused(&format!("spot {own} --seed 1"), "mine.txt: line 4");
}

#[test]
fn a_preflop_solve_speaks_in_the_typed_chips_and_seats() {
    let game = "preflop --no-cache --stacks 400,120,400 --blinds 5,10 --line fold";
    let [solved] = &lines(game)[..] else { panic!("one result") };
    assert_eq!((&solved["seat"], &solved["position"]), (&1.into(), &"SB".into()));
    let amounts: Vec<_> =
        solved["actions"].as_array().unwrap().iter().map(|it| it["amount"].as_f64().unwrap()).collect();
    assert_eq!(amounts, [0.0, 5.0, 25.0, 120.0]);
    assert!(solved["hands"]["AA"]["evs"][3].as_f64() > Some(1.0));
    assert!(text(game).contains("SB first in"));
    assert_refused("preflop --no-cache --preset heads-up --line fold", "wins the pot");
    assert_refused("preflop --stacks 100", "2 to 9 seats");
}
