use crate::*;

#[test]
fn a_simulation_is_read_back_from_its_history() {
    let folder = tempfile::tempdir().unwrap();
    let run = |args: &str| -> Vec<Value> {
        serde_json::from_str(&stdout(drill(args).args(["-f", "json"]).current_dir(&folder).output().unwrap()))
            .unwrap()
    };
    let seats = run("sim --seats Maniac:Novice,nit,tag,tag,tag,tag --hands 300 --seed 1 --phh hands.phhs");
    assert!(seats.iter().map(|seat| seat["bb_per_100"].as_f64().unwrap()).sum::<f64>().abs() < 1e-6);
    let read = &run("read hands.phhs")[0];
    assert_eq!(
        (&read["player"], &read["family"], &read["vpip"]),
        (&"maniac:novice#1".into(), &"Maniac".into(), &seats[0]["vpip"])
    );
    assert!(read["patterns"]["timed"][0].as_u64() > Some(0));
}

#[test]
fn a_bad_table_lists_what_is_allowed() {
    assert_refused("sim --seats shark,tag", "calling-station");
    assert_refused("sim --seats tag:god,tag", "novice");
    assert_refused("sim --seats tag", "2 to 10");
    assert_refused(&format!("sim --seats {}", ["tag"; 11].join(",")), "2 to 10");
    assert_eq!(lines(&format!("sim --hands 300 --seed 1 --seats {}", ["lag"; 10].join(","))).len(), 10);
}
