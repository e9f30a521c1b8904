use std::fs;
use std::path::Path;

use crate::*;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../xtask/released/0.1.0");

fn stats(flags: &str, data: &Path) -> Output {
    drill(&format!("stats {flags} --data .")).current_dir(data).env("TZ", "JST-9").output().unwrap()
}

fn with_released(file: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), fs::read(Path::new(RELEASED).join(file)).unwrap()).unwrap();
    folder
}

#[test]
fn an_unknown_profile_is_refused_before_anything_is_written() {
    let folder = with_released("progress.sqlite3");
    let backup = folder.path().join("backup.json");
    fs::write(&backup, "kept").unwrap();
    for flag in ["", "--export", "--mistakes"] {
        let output = stats(&format!("{flag} --profile defualt -o backup.json"), folder.path());
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("named defualt; choose from: default"));
        assert_eq!(fs::read_to_string(&backup).unwrap(), "kept");
    }
}

#[test]
fn the_default_profile_is_exported_empty_only_while_there_is_no_other() {
    let folder = with_released("export.json");
    assert!(stdout(stats("", folder.path())).contains("no answers yet"));
    stdout(stats("--import export.json --profile Ann", folder.path()));
    assert!(stdout(stats("", folder.path())).contains("The profiles are: Ann."));
    assert_eq!(stats("--export", folder.path()).status.code(), Some(2));
    assert!(stdout(stats("--profile ann", folder.path())).contains("--profile='ann'"));
}

#[test]
fn an_export_is_restored_once() {
    let folder = with_released("export.json");
    assert!(stdout(stats("--import export.json", folder.path())).contains("5 added, 0 already there"));
    assert!(stdout(stats("--import export.json", folder.path())).contains("0 added, 5 already there"));
    assert!(stdout(stats("", folder.path())).contains("60% of 5 right"));
}

#[test]
fn leaks_are_named_in_words_and_mistakes_have_their_local_time() {
    let folder = with_released("progress.sqlite3");
    let summary = stdout(stats("", folder.path()));
    assert!(
        summary.contains("Solved flop · Preflop raiser out of position, first to act: 1 of the last 1 wrong"),
        "{summary}"
    );
    let mistakes = stdout(stats("--mistakes", folder.path()));
    assert!(mistakes.contains(" on 25 Dec 2026 at ") && mistakes.contains(" JST."), "{mistakes}");
}
