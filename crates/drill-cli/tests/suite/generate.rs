use std::collections::HashSet;
use std::io::Read;
use std::process::Stdio;

use crate::*;

#[test]
fn each_seed_of_a_range_gives_what_it_gives_alone() {
    assert_eq!(lines("gen --seed 5 --count 3")[2], lines("gen --seed 7")[0]);
}

#[test]
fn all_means_each_and_a_street_picks_among_its_topics() {
    assert_eq!(lines("gen --topic ALL --difficulty all --seed 1 --count 2").len(), 96);
    let river = lines("gen --street River --seed 0 --count 40");
    let topics: HashSet<_> = river.iter().map(|drill| drill["topic"].as_str().unwrap()).collect();
    assert_eq!((river.len(), topics), (40, HashSet::from(["BluffSpot", "RiverValueBet", "RiverCallOrFold"])));
}

#[test]
fn json_is_the_array_of_the_lines_and_a_file_holds_the_same() {
    let args = "gen -t rv --seed 1 -n 3";
    let folder = tempfile::tempdir().unwrap();
    let json = text(&format!("{args} --format json"));
    assert_eq!(serde_json::from_str::<Vec<Value>>(&json).unwrap(), lines(args));
    let path = folder.path().join("drills.json");
    assert_eq!(stdout(drill(args).args(["-f", "json", "-o"]).arg(&path).output().unwrap()), "");
    assert_eq!(std::fs::read_to_string(path).unwrap(), json);
}

#[test]
fn text_is_plain_in_a_pipe_and_can_hide_the_answers() {
    let args = "gen -t T10 --seed 1";
    assert!(text(args).contains("[best]") && !text(args).contains('\x1b'));
    assert!(!text(&format!("{args} --hide-answers")).contains("[best]"));
    assert!(stdout(drill(args).env("CLICOLOR_FORCE", "1").output().unwrap()).contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_an_endless_export_quietly() {
    for format in ["text", "json", "jsonl"] {
        let mut command = drill(&format!("gen --seed 0 --count 18446744073709551615 --format {format}"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn bad_input_names_its_cause() {
    assert_refused("gen --topic bingo", "multiway-pot, all");
    assert_refused("gen --difficulty expert", "beginner, intermediate, advanced");
    assert_refused("gen --seed 18446744073709551615 --count 2", "past the largest seed");
    assert_refused("gen --topic rv --street turn", "turn-probe-bet");
    assert_refused("gen --output no/such/folder/file", "cannot write");
}

#[test]
fn a_branch_is_dealt_where_it_can_be_and_otherwise_refused() {
    let dealt = lines("gen -t po --branch oesd:call -d all --seed 0");
    assert!(dealt.len() == 2 && dealt.iter().all(|drill| drill["branch_key"] == "OESD:Call"));
    assert_refused("gen -t po --branch GutShot:Call -d all", "small enough");
    assert_refused("gen -t po --branch Nuts", "FlushDraw:Call");
    assert_refused("gen -t po --branch FlushDraw:Call --dealing raw", "needs sound dealing");
}

#[test]
fn the_version_and_completions_print() {
    assert_eq!(text("--version").trim(), concat!("drill ", env!("CARGO_PKG_VERSION")));
    assert!(text("completions bash").contains("--hide-answers"));
}

#[test]
fn topics_lists_features_and_keys() {
    let topics = lines("topics");
    assert_eq!((topics.len(), &topics[9]["feature"]), (16, &"river-value-bet".into()));
    assert_eq!(topics[9]["branches"][0]["key"], "Nuts:Overbet");
}

#[test]
fn any_hand_dealing_is_asked_for_by_name() {
    let basis =
        |flags| lines(&format!("gen --topic T7 --seed 1 --facts {flags}"))[0]["facts"]["basis"].clone();
    assert_eq!([basis(""), basis("--dealing any-hand")], ["rule", "solved"]);
    assert!(text("gen --topic T11 --seed 1 --dealing any-hand").contains("· any-hand"));
    assert!(text("topics --dealing any-hand").contains("Weak top pair: when to call"));
    let keyed = lines("gen --topic T7 --dealing any-hand --branch weak-top-pair:calls --count 3");
    assert!(keyed.iter().all(|scenario| scenario["branch_key"] == "weak-top-pair:calls"));
    assert_refused("gen --topic T7 --dealing any-hand --branch BBFav:Strong", "weak-top-pair:calls");
}
