use crate::*;

const TURN: &str = "solve --board Td9d6hQc --oop 77+,AJs --ip KQ,87s --pot 100 --stack 200 --bets 75";

#[test]
fn a_solve_reports_values_and_any_decision() {
    let report = &lines(&format!("{TURN} --hands --line check,bet75,call,2d,check"))[0];
    let number = |key: &str| report[key].as_f64().unwrap();
    assert!((number("oop_ev") + number("ip_ev") - 100.0).abs() < 0.01 && number("exploitability") <= 0.5);
    assert_eq!((&report["decision"]["player"], &report["decision"]["pot"]), (&"ip".into(), &250.into()));
    assert_eq!(text(TURN).lines().filter(|line| line.starts_with("A")).count(), 13);
}

#[test]
fn a_bad_solve_names_its_cause() {
    assert_refused(&format!("{TURN} --raises 1x"), "not a raise size");
    assert_refused(&format!("{TURN} --memory-limit 1"), "over the limit");
    assert_refused(&format!("{TURN} --target 0"), "percentage of the pot");
    assert_refused(&format!("{TURN} --line raise"), "no decision follows");
    assert_refused("solve --game no-such-file", "cannot read");
}

#[test]
fn a_figure_is_never_taken_for_another() {
    for (step, cause) in [("bet7.5", "not whole"), ("bet.75", "not whole"), ("bet75%", "in whole chips")] {
        assert_refused(&format!("{TURN} --line {step}"), cause);
    }
    assert_refused("gen --topic T1.5", "T1.5");
    assert_refused(&TURN.replace("--pot 100", "--pot 16.555"), "over two decimal places");
    assert_refused("gen --count 1e3", "takes a whole number");
}

#[test]
fn a_quick_flop_says_that_it_is_approximate() {
    let flop = TURN.replace("Td9d6hQc", "Td9d6h");
    assert!(text(&format!("{flop} --quick")).contains("every figure is approximate"));
    assert_eq!(lines(&format!("{flop} --quick --line check,check,2c"))[0]["quick"], true);
    assert_eq!(lines(&format!("{TURN} --quick"))[0]["quick"], false);
}

#[test]
fn rake_locks_and_played_sizes_reach_the_game() {
    let report = &lines(&format!("{TURN} --rake 5 --rake-cap 3"))[0];
    assert!((report["oop_ev"].as_f64().unwrap() + report["ip_ev"].as_f64().unwrap() - 97.0).abs() < 0.01);

    let locked = format!("{TURN} --played bet41 --lock bet41=1,0,0 --line bet41 --hands --best-response");
    let report = &lines(&locked)[0];
    assert_eq!(report["decision"]["hands"][0]["strategy"], serde_json::json!([1.0, 0.0, 0.0]));
    assert_eq!(report["best_response"][0]["hand"], report["decision"]["hands"][0]["hand"]);
    assert!(text(&locked).contains("Best response"));

    let shut_off = drill(&format!("{TURN} --lock =1,0 --line bet")).output().unwrap();
    assert!(String::from_utf8_lossy(&shut_off.stderr).contains("mean nothing"));
    assert_refused(&format!("{TURN} --lock bet66=1,0,0"), "no decision follows");
    assert_refused(&format!("{TURN} --lock bet75=0.5,0.1,0"), "add up to 0.60");
    assert_refused(&format!("{TURN} --rake 500"), "from 0 to 20");
    assert_refused(&format!("{TURN} --rake 5 --rake-cap -1"), "cap");
}

#[test]
fn a_cached_solve_prints_the_same_decision() {
    let folder = tempfile::tempdir().unwrap();
    let run = || {
        let output = drill(&format!("{TURN} --hands --cache solves -f jsonl")).current_dir(&folder).output();
        serde_json::from_str::<Value>(&stdout(output.unwrap())).unwrap()["decision"].take()
    };
    assert_eq!(run(), run());
    assert_eq!(std::fs::read_dir(folder.path().join("solves")).unwrap().count(), 1);
}

#[test]
fn a_third_player_has_a_turn_an_ev_and_a_gain() {
    let three = "solve --board Td9d6hQc2s --oop 77+,AJs --middle AQs,66 --ip KQ,87s --pot 200 --bets 75";
    let report = &lines(&format!("{three} --stack 300/80/300 --hands --line check"))[0];
    let number = |key: &str| report[key].as_f64().unwrap();
    assert!((number("oop_ev") + number("middle_ev") + number("ip_ev") - 200.0).abs() < 0.01);
    assert_eq!((&report["decision"]["player"], &report["decision"]["stack"]), (&"middle".into(), &80.into()));
    let most =
        report["gains"].as_array().unwrap().iter().filter_map(|gain| gain.as_f64()).fold(0.0, f64::max);
    assert!((most - number("exploitability")).abs() < 1e-6 && most <= 0.5);

    assert_refused(&format!("{three} --stack 300/80"), "one amount or as three");
    assert_refused(&format!("{three} --stack 300/80/300 --side-pot 50"), "is all-in");
    assert_refused(&format!("{three} --stack 300/0/0"), "the stack is from 1");
    assert_refused(&TURN.replace("--stack 200", "--stack 200/50/200"), "give --middle");
}
