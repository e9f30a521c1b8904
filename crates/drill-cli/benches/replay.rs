//! `drill replay` beside pokerkit, and on ten times the hands.
//!
//! `HANDS` names a `.phhs` file, and `PYTHON` an interpreter that has pokerkit. Both need whole paths.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use criterion::{Criterion, SamplingMode};

fn main() {
    let (Some(hands), Some(python)) = (env::var_os("HANDS"), env::var_os("PYTHON")) else {
        return eprintln!("replay: skipped, since HANDS or PYTHON is not set");
    };
    let folder = tempfile::tempdir().unwrap();
    let tenfold = folder.path().join("tenfold.phhs");
    fs::write(&tenfold, fs::read_to_string(&hands).unwrap().repeat(10)).unwrap();

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("replay");
    group.sampling_mode(SamplingMode::Flat);
    let mut bench = |name: &str, command: &mut Command| {
        group.bench_function(name, |bencher| {
            bencher.iter(|| assert!(command.output().unwrap().status.success()))
        });
    };
    for (name, file) in [("ours", Path::new(&hands)), ("ours tenfold", &tenfold)] {
        bench(
            name,
            Command::new(env!("CARGO_BIN_EXE_drill")).args(["replay", "--format", "jsonl"]).arg(file),
        );
    }
    bench("pokerkit", Command::new(python).arg("../../.ci/replay_with_pokerkit.py").arg(&hands));
}
