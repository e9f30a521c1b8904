//! The `drill` binary, from outside.

mod bots;
mod equity;
mod exports;
mod files;
mod generate;
mod hands;
mod preflop;
mod refusals;
mod released;
mod replay;
mod report;
mod results;
mod review;
mod serve;
mod server;
mod solve;
mod spot;
mod stats;
#[cfg(unix)]
mod stopping;
mod study;
mod train;
mod typed;

use std::process::{Command, Output};

use serde_json::Value;

fn drill(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_drill"));
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command
}

fn stdout(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn text(args: &str) -> String {
    stdout(drill(args).output().unwrap())
}

fn lines(args: &str) -> Vec<Value> {
    text(&format!("{args} --format jsonl")).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Asserts exit status 2, no result, and a message that holds `cause`.
fn assert_refused(args: &str, cause: &str) {
    let output = drill(args).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{args}: {message}");
    assert!(message.contains(cause), "{args}: {message}");
}
