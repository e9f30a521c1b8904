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
    for step in ["bet7.5", "bet.75", "bet75%"] {
        assert_refused(&format!("{TURN} --line {step}"), "no decision follows");
    }
    assert_refused("gen --topic T1.5", "T1.5");
    assert_refused(&TURN.replace("--pot 100", "--pot 16.5"), "multiply every amount by 10");
    assert_refused("gen --count 1e3", "takes a whole number");
}
