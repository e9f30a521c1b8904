//! What the commands do to files, and when the machine lets them down.

use std::fs;

use tempfile::TempDir;

use crate::replay::HAND;
use crate::*;

const OLD: &str = "an older result";

fn folder_with(name: &str, text: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    folder
}

/// Asserts that the command is refused, and that the folder is left as it was.
fn assert_harmless(folder: &TempDir, args: &str, cause: &str) {
    let contents = || {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (fs::read(&path).ok(), path)).collect::<std::collections::BTreeSet<_>>()
    };
    let before = contents();
    let output = drill(args).current_dir(folder).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && message.contains(cause), "{args}: {message}");
    assert!(contents() == before, "{args}");
}

#[test]
fn a_failed_command_leaves_the_old_file() {
    let folder = folder_with("out", OLD);
    fs::write(folder.path().join("bad.phh"), "variant = 'PO'").unwrap();
    assert_harmless(&folder, "replay bad.phh -o out", "Omaha");
    assert_harmless(&folder, "sim --hands 1 --phh out -o missing/result", "cannot write");
}

#[test]
fn an_interrupted_command_leaves_the_old_file() {
    let folder = folder_with("out", OLD);
    let mut command = drill("sim --hands 1000000000 --seed 1 --phh /dev/stdout -o out");
    let mut child = command.current_dir(&folder).stdout(std::process::Stdio::piped()).spawn().unwrap();
    // Hands are written only once both outputs are open.
    let started = std::io::Read::read(child.stdout.as_mut().unwrap(), &mut [0]);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(started.unwrap(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), OLD);
}

#[test]
fn an_output_may_not_be_an_input_another_output_or_the_database() {
    let folder = folder_with("x.phhs", HAND);
    fs::hard_link(folder.path().join("x.phhs"), folder.path().join("linked")).unwrap();
    fs::write(folder.path().join("progress.sqlite3"), OLD).unwrap();
    for command in ["replay", "read", "solve --game", "spot --library"] {
        for output in ["x.phhs", "./x.phhs", "linked"] {
            assert_harmless(&folder, &format!("{command} x.phhs -o {output}"), "it is the input");
        }
    }
    assert_harmless(&folder, "sim --hands 1 --phh new -o ./new", "two outputs");
    assert_harmless(&folder, "gen --seed 1 -o progress.sqlite3", "database");
    assert_harmless(&folder, "sim --hands 1 --phh progress.sqlite3-wal", "database");
}

#[test]
fn an_export_cannot_wipe_the_database() {
    let folder = tempfile::tempdir().unwrap();
    stdout(drill("stats --data .").current_dir(&folder).output().unwrap());
    assert_harmless(&folder, "stats --export --data . -o progress.sqlite3", "database");
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_link_and_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = folder_with("real", OLD);
    let real = folder.path().join("real");
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real", folder.path().join("link")).unwrap();
    stdout(drill("gen --seed 1 -o link").current_dir(&folder).output().unwrap());
    assert_eq!(fs::read_to_string(&real).unwrap(), text("gen --seed 1"));
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_standard_error_does_not_stop_the_results() {
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    // With no seed given, the one that is drawn goes to standard error.
    let printed = stdout(drill("gen --format json").stderr(full).output().unwrap());
    let drills: Vec<serde_json::Value> = serde_json::from_str(&printed).unwrap();
    assert_eq!(drills.len(), 1);
}

#[test]
#[cfg(target_os = "linux")]
fn a_solve_that_the_computer_has_no_memory_for_says_so() {
    let solve =
        "solve --board Td9d6h --oop random --ip random --pot 55 --stack 975 --threads 1 --memory-limit 99000";
    let script = format!("ulimit -v 400000; exec \"$0\" {solve}");
    let output = Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_drill")]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && message.contains("cannot spare"), "{message}");
}
