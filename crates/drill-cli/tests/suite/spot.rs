use crate::*;

#[test]
fn drill_solve_reproduces_a_printed_spot() {
    let spot = &lines("spot --street river --pot-type three-bet --seed 3")[0];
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
fn an_impossible_spot_names_its_cause() {
    assert_refused("spot --street preflop --seed 0", "flop, turn or river");
    assert_refused("spot --seat co", "btn");
    assert_refused("spot --library Cargo.toml", "not a flop library");
}
