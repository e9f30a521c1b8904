//! Times `drill replay` on a file and on ten copies of it, and pokerkit on the file.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use criterion::{Criterion, SamplingMode};

/// `variable` names the file. `peer` is the arguments with which Python reads it.
pub(crate) fn replay(name: &str, variable: &str, peer: &[&str]) {
    let (Some(hands), Some(python)) = (env::var_os(variable), env::var_os("PYTHON")) else {
        return eprintln!("{name}: skipped, since {variable} or PYTHON is not set");
    };
    let folder = tempfile::tempdir().unwrap();
    let tenfold = folder.path().join(Path::new(&hands).file_name().unwrap());
    fs::write(&tenfold, fs::read_to_string(&hands).unwrap().repeat(10)).unwrap();

    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group(name);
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
    bench("pokerkit", Command::new(python).args(peer).arg(&hands));
}
