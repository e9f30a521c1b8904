use crate::*;

#[test]
fn drill_solve_reproduces_a_printed_spot() {
    assert_solve_reproduces(&lines("spot --street river --pot-type three-bet --seed 3")[0]);
}

fn assert_solve_reproduces(spot: &Value) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("spot.json"), spot.to_string()).unwrap();
    let solved =
        stdout(drill("solve --game spot.json --hands -f json").current_dir(&folder).output().unwrap());
    let solved: Value = serde_json::from_str(&solved).unwrap();
    let hands = solved["decision"]["hands"].as_array().unwrap();
    let evs = hands.iter().find(|play| play["hand"] == spot["hero_hand"]).unwrap()["evs"].as_array().unwrap();
    assert!(spot["options"].as_array().unwrap().iter().all(|option| evs.contains(&option["ev"])));
}

#[test]
fn the_grid_uses_no_option_letter_and_zero_has_no_sign() {
    let printed = text("spot --street flop --difficulty advanced --seed 0 --count 60");
    assert!(!printed.contains("-0.00"));
    let rows: Vec<_> =
        printed.lines().filter(|line| line.starts_with("AA ") || line.starts_with("AKo ")).collect();
    assert_eq!(rows.len(), 120);
    // A cell is seven characters wide, and its fifth is the mark.
    let mut marks: Vec<_> = rows.iter().flat_map(|row| row.chars().skip(4).step_by(7)).collect();
    marks.sort_unstable();
    marks.dedup();
    assert_eq!(String::from_iter(marks), "=LRSfx·");
}

#[test]
fn the_text_shows_how_heros_own_cards_play() {
    let args = "spot --street flop --seed 50";
    let spot = &lines(args)[0];
    let printed = text(args);
    let row = printed.lines().rfind(|line| line.ends_with("(you)")).unwrap();
    let best = &spot["options"][spot["best_index"].as_u64().unwrap() as usize];
    let share = drill_core::Percent(best["frequency"].as_f64().unwrap() as f32);
    assert!(row.contains(&format!(" {share}")), "{row}");
}

#[test]
fn an_impossible_spot_names_its_cause() {
    assert_refused("spot --street preflop --seed 0", "flop, turn or river");
    assert_refused("spot --seat dealer", "BTN");
    assert_refused("spot --stack deep", "big blinds");
    assert_refused("spot --stack 5", "10 to 300");
    assert_refused("spot --library Cargo.toml", "not a flop library");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_spot_that_offers_only_bets_says_so() {
    let mut sizing_spots = 0;
    for spot in lines("spot --street river --difficulty advanced --seed 12 --count 24") {
        let is_sizing = spot["options"].as_array().unwrap().iter().all(|option| option["action"] == "bet");
        assert_eq!(spot["question"].as_str().unwrap().contains("Only the size"), is_sizing);
        sizing_spots += usize::from(is_sizing);
    }
    assert!(sizing_spots > 0);
}

#[test]
fn a_quick_spot_keeps_to_its_flags_and_is_solved_again_quickly() {
    let spot =
        &lines("spot --seat cutoff --versus bb --pot-type 4bet --stack 62.5bb --board 8sJs3s --seed 1")[0];
    assert_eq!([&spot["hero_position"], &spot["board"], &spot["basis"]], ["CO", "8sJs3s", "quick"]);
    assert_eq!(spot["matchup"]["stack"], 625);
    assert_solve_reproduces(spot);
}
