use crate::*;

#[test]
fn imported_hands_and_summaries_are_stored_once_and_added_up() {
    let folder = tempfile::tempdir().unwrap();
    let run = |command: &str| lines(&format!("{command} --data {}", folder.path().display())).remove(0);
    let import = "import ../../xtask/samples/pokerstars.txt ../../xtask/site-samples/summaries.txt";
    let [first, again] = [run(import), run(import)];
    assert_eq!([&first["added"], &first["summaries"]], [3, 4]);
    assert_eq!([&again["added"], &again["summaries"], &again["already_there"]], [0, 0, 3]);

    assert_eq!(run("results")["tendencies"]["hands"], 3);
    assert_eq!(run("results --site pokerstars")["tendencies"]["hands"], 3);
    assert_refused(
        &format!("results --stakes NL25 --data {}", folder.path().display()),
        "stored big blinds: $",
    );
    assert_eq!(run("results --to 1999-01-01")["tournaments"]["latest"], serde_json::json!([]));
    assert_eq!(run("results --site Winamax")["tendencies"]["hands"], 0);
    assert_eq!(run("results --to 1999-01-01")["winnings"], serde_json::json!([]));
}
