//! After Ctrl-C or SIGTERM, `progress.sqlite3` alone holds every answer.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Stdio};

use serde_json::json;

use crate::server::Server;
use crate::*;

fn stop(child: &mut Child, signal: &str) {
    let kill = format!("kill -s {signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    child.wait().unwrap();
}

fn answers_in_a_copy(data: &Path) -> Value {
    let copy = tempfile::tempdir().unwrap();
    fs::copy(data.join("progress.sqlite3"), copy.path().join("progress.sqlite3")).unwrap();
    let progress = stdout(drill("stats --format json --data").arg(copy.path()).output().unwrap());
    serde_json::from_str::<Value>(&progress).unwrap()["total"]["answers"].take()
}

#[test]
fn a_stopped_server_leaves_every_answer_in_the_file() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Server::start(folder.path());
        (0..3).for_each(|_| drop(server.client().next_and_answer(&json!(["T11"])).unwrap()));
        stop(&mut server.process, signal);
        assert_eq!(answers_in_a_copy(folder.path()), 3);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

#[test]
fn so_does_a_stopped_terminal_while_a_server_has_the_file_open() {
    for signal in ["INT", "TERM"] {
        let folder = tempfile::tempdir().unwrap();
        let server = Server::start(folder.path());
        server.client().call("profiles", None).unwrap();
        let mut command = drill("train --topic T11 --data");
        let mut child =
            command.arg(folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut keys = child.stdin.take().unwrap();
        keys.write_all(b"a\na\n").unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let mut verdicts = lines.filter(|line| line.contains("You chose"));
        verdicts.nth(1).unwrap();
        stop(&mut child, signal);
        assert_eq!(answers_in_a_copy(folder.path()), 2);
    }
}
