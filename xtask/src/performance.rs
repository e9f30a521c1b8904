//! Runs the benchmarks in release, and prints each ratio.

mod ratios;

use std::collections::HashMap;
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Result, ensure};
use ratios::{BENCHES, Ratio};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The benchmarks to run [default: all]
    #[arg(value_parser = clap::builder::PossibleValuesParser::new(BENCHES.iter().map(|bench| bench.name)))]
    benches: Vec<String>,
}

/// The time of each benchmark, from criterion's bencher format.
fn times(output: &str) -> HashMap<&str, Duration> {
    fn time(line: &str) -> Option<(&str, Duration)> {
        let (name, rest) = line.strip_prefix("test ")?.split_once(" ... bench:")?;
        let nanoseconds = rest.split_whitespace().next()?.replace(',', "").parse().ok()?;
        Some((name, Duration::from_nanos(nanoseconds)))
    }
    output.lines().filter_map(time).collect()
}

fn row(ratio: &Ratio, times: &HashMap<&str, Duration>) -> String {
    let Ratio { what, beside, ids } = ratio;
    let [Some(time), Some(other)] = ids.map(|id| times.get(id)) else {
        return format!("| {what} | not measured | {beside} | | |");
    };
    let times_as_long = time.div_duration_f64(*other);
    let (factor, way) =
        if times_as_long < 1.0 { (times_as_long.recip(), "fast") } else { (times_as_long, "long") };
    format!("| {what} | {time:.1?} | {beside} | {other:.1?} | {factor:.1}× as {way} |")
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let is_wanted =
            |name: &str| self.benches.is_empty() || self.benches.iter().any(|wanted| wanted == name);
        let benches: Vec<_> = BENCHES.iter().filter(|bench| is_wanted(bench.name)).collect();
        let ratios = || benches.iter().flat_map(|bench| bench.ratios);
        let ids: Vec<_> = ratios().flat_map(|ratio| ratio.ids).collect();
        let output = Command::new(env!("CARGO"))
            .args(["bench", "--workspace", "--no-fail-fast"])
            .args(benches.iter().flat_map(|bench| ["--bench", bench.name]))
            .args(["--", "--output-format=bencher", "--warm-up-time=0.5", "--measurement-time=2"])
            .arg(format!("^({})$", ids.join("|")))
            .stderr(Stdio::inherit())
            .output()?;

        let printed = String::from_utf8(output.stdout)?;
        let times = times(&printed);
        println!("| What | Time | Beside | Its time | Ratio |\n|---|--:|---|--:|---|");
        ratios().for_each(|ratio| println!("{}", row(ratio, &times)));
        ensure!(output.status.success(), "a benchmark failed");
        Ok(())
    }
}

#[test]
fn a_row_says_which_way_its_ratio_goes() {
    let times = times("test a/b ... bench:   1,500 ns/iter (+/- 9)\n\ntest c d ... bench: 6000 ns/iter\n");
    let row = |ids| row(&Ratio { what: "This", beside: "That", ids }, &times);
    assert_eq!(row(["a/b", "c d"]), "| This | 1.5µs | That | 6.0µs | 4.0× as fast |");
    assert_eq!(row(["c d", "a/b"]), "| This | 6.0µs | That | 1.5µs | 4.0× as long |");
    assert!(row(["a/b", "e"]).contains("not measured"));
}
