//! Replays the commands and HTTP requests that each release accepted, and compares the replies with its own.
//!
//! A release's folder has `requests.jsonl`, and `replies.jsonl` with a line for each request.

mod recorded;
mod requests;

use std::path::{Path, PathBuf};
use std::{env, fs};

use recorded::Recorded;
use requests::{Request, send_all};
use serde::de::DeserializeOwned;

/// A practice table takes no seed, so a recording needs many rounds to see each type that a field can have.
const RECORDING_ROUNDS: usize = 40;

/// Flags and JSON fields whose change has an upgrade step in the changelog.
const DROPPED_FLAGS: [&str; 1] = ["--best-play"];
const CHANGED_FIELDS: [&str; 5] = ["days", "estimated_mistakes", "estimated_loss", "results", "score"];

fn releases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../xtask/released")
}

fn read_lines<T: DeserializeOwned>(path: &Path) -> Vec<T> {
    let text = fs::read_to_string(path).unwrap();
    let text = DROPPED_FLAGS.iter().fold(text, |text, flag| text.replace(&format!(" {flag}"), ""));
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_changelog_names_each_change_that_is_let_through() {
    let changelog = fs::read_to_string(releases().join("../../CHANGELOG.md")).unwrap();
    for name in DROPPED_FLAGS.iter().chain(&CHANGED_FIELDS) {
        assert!(changelog.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn each_released_request_gets_a_reply_of_the_same_shape() {
    let mut faults = Vec::new();
    for release in fs::read_dir(releases()).unwrap() {
        let release = release.unwrap().path();
        let requests: Vec<Request> = read_lines(&release.join("requests.jsonl"));
        let recording: Vec<Recorded> = read_lines(&release.join("replies.jsonl"));
        assert_eq!(requests.len(), recording.len());
        let replies = send_all(Path::new(env!("CARGO_BIN_EXE_drill")), &release, &requests);
        for ((request, recorded), reply) in requests.iter().zip(&recording).zip(&replies) {
            faults.extend(recorded.faults(reply).iter().map(|fault| format!("{}: {fault}", request.name())));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
#[ignore = "writes a release's replies.jsonl; set RELEASE to its version and DRILL to its binary"]
fn record_a_release() {
    let release = releases().join(env::var("RELEASE").expect("RELEASE is set"));
    let binary = PathBuf::from(env::var("DRILL").expect("DRILL is set"));
    let requests: Vec<Request> = read_lines(&release.join("requests.jsonl"));
    let rounds: Vec<_> = (0..RECORDING_ROUNDS).map(|_| send_all(&binary, &release, &requests)).collect();
    let mut text = String::new();
    for (place, request) in requests.iter().enumerate() {
        let replies: Vec<_> = rounds.iter().map(|round| &round[place]).collect();
        text += &serde_json::to_string(&Recorded::new(request, &replies)).unwrap();
        text.push('\n');
    }
    fs::write(release.join("replies.jsonl"), text).unwrap();
}
