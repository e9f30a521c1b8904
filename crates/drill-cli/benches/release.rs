//! Solves and a review by this build, beside the same by an earlier release.
//!
//! `BASELINE` names that release's `drill`, and `STARS` a PokerStars history. Both need whole paths.

use std::collections::HashMap;
use std::ffi::OsString;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use criterion::{Criterion, SamplingMode};
use drill_core::StudySpot;
use drill_play::{Stop, Study, StudySolver, StudySolves};
use drill_preflop::SolvedRanges;
use drill_solver::{Game, StreetSizes};
use serde_json::Value;

#[path = "../../drill-solver/benches/reference.rs"]
mod reference;

fn sizes(bets: &str, raises: &str) -> StreetSizes {
    StreetSizes::new(bets.parse().unwrap(), raises.parse().unwrap())
}

/// The button against the big blind at 100 BB, as the flop library plays it.
fn single_raised_pot(board: &str) -> Game {
    let mut game = reference::game(board);
    game.pot = 55;
    game.stack = 975;
    game.flop = sizes("33,70", "3x");
    game.river = sizes("75", "none");
    game.max_raises = 1;
    game
}

/// The turn of that pot after a small bet, with the sizes of a review.
fn after_a_called_bet(board: &str) -> Game {
    let mut game = reference::game(board);
    game.pot = 91;
    game.stack = 957;
    game.turn = sizes("50,125", "3x");
    game.max_raises = 2;
    game
}

/// The cutoff opens, and the button and the big blind call.
fn three_way(mut game: Game) -> Game {
    const OPENER: &str = "22+,A2s+,K5s+,Q8s+,J8s+,T8s+,97s+,87s,76s,65s,A8o+,KTo+,QTo+,JTo";
    const CALLER: &str = "TT-22,AQs-A8s,A5s-A4s,KTs+,QTs+,JTs,T9s,98s,87s,76s,AQo,AJo:0.5,KQo:0.5";
    game.middle = Some(OPENER.parse().unwrap());
    game.ip = CALLER.parse().unwrap();
    game
}

/// With the smaller tree that a review gives three players.
fn three_way_flop(board: &str) -> Game {
    let mut game = three_way(single_raised_pot(board));
    game.pot = 80;
    game.flop = sizes("40", "3x");
    game.turn = sizes("75", "none");
    game
}

fn output(command: &mut Command) -> String {
    let output = command.args(["--format", "jsonl"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Times work that is too long for criterion's ten samples, and prints that as criterion's bencher format does.
fn once<T>(name: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let outcome = work();
    println!("test {name} ... bench: {} ns/iter", start.elapsed().as_nanos());
    outcome
}

/// Opens each of a report's rows as a study.
fn quick_flops(rows: &[Value]) {
    let solver =
        StudySolver { solves: &StudySolves::default(), ticket: "", stop: Stop::default(), cache: None };
    for row in rows {
        let spot = StudySpot { line: None, ..serde_json::from_value(row["spot"].clone()).unwrap() };
        Study::new(&spot, &SolvedRanges::default(), &solver).unwrap();
    }
}

/// Each decision's grade, by its hand and turn.
fn grades(review: &str) -> HashMap<String, Value> {
    let verdicts = review.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    verdicts.map(|it| (format!("{} {}", it["hand"], it["turn"]), it["grade"].clone())).collect()
}

fn main() {
    let ours = ("ours", OsString::from(env!("CARGO_BIN_EXE_drill")));
    let builds: Vec<_> =
        env::var_os("BASELINE").map(|path| ("baseline", path)).into_iter().chain([ours]).collect();
    let folder = tempfile::tempdir().unwrap();
    let solve = |drill: &OsString, game: &Game, flags: &[&str]| {
        let file = folder.path().join("game.json");
        fs::write(&file, serde_json::to_string(game).unwrap()).unwrap();
        output(Command::new(drill).args(["solve", "--game"]).arg(file).args(flags))
    };

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let turns = ["Td9d6hQc", "Ks7d2c4h"].map(after_a_called_bet);
    let flop = single_raised_pot("Td9d6h");
    for (name, games, flags) in
        [("quick flop", std::slice::from_ref(&flop), &["--quick"][..]), ("two turns", &turns, &[])]
    {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        for (build, drill) in &builds {
            group.bench_function(*build, |bencher| {
                bencher.iter(|| games.iter().for_each(|game| drop(solve(drill, game, flags))))
            });
        }
    }
    let mut river = three_way(after_a_called_bet("Td9d6hQc2s"));
    river.river = sizes("33,75,150", "3x");
    let mut group = criterion.benchmark_group("three-way");
    group.sampling_mode(SamplingMode::Flat);
    for (name, game, flags) in [
        ("river", &river, &[][..]),
        ("heads-up turn", &turns[0], &[]),
        ("quick flop", &three_way_flop("Td9d6h"), &["--quick"]),
    ] {
        group
            .bench_function(name, |bencher| bencher.iter(|| solve(&builds[builds.len() - 1].1, game, flags)));
    }
    drop(group);
    for (build, drill) in &builds {
        once(&format!("full flop/{build}"), || solve(drill, &flop, &[]));
    }

    let drill = &builds[builds.len() - 1].1;
    let report = once("report/50 flops", || output(Command::new(drill).args(["report", "--line", "check"])));
    let rows = serde_json::from_str::<Value>(&report).unwrap()["rows"].take();
    once("report/40 quick flops", || quick_flops(&rows.as_array().unwrap()[..40]));

    let Some(hands) = env::var_os("STARS") else {
        return eprintln!("review: skipped, since STARS is not set");
    };
    let review = |(build, drill): &(&str, OsString)| {
        // No saved charts and no stored solves are found there.
        let home = folder.path().join(build);
        let mut command = Command::new(drill);
        command
            .arg("review")
            .arg(&hands)
            .arg("--cache")
            .arg(&home)
            .env("HOME", &home)
            .env_remove("XDG_DATA_HOME");
        grades(&once(&format!("review/{build}"), || output(&mut command)))
    };
    if let [before, now] = &builds.iter().map(review).collect::<Vec<_>>()[..] {
        let same = before.iter().filter(|&(decision, grade)| now.get(decision) == Some(grade)).count();
        eprintln!("review: {same} of {} grades are the baseline's", before.len());
    }
}
