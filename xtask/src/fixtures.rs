//! Golden JSON, for testing an application or a port against the generator.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use drill_gen::{Dealing, DifficultyLevel, DrillOptions, TrainingRequest, enabled_topics, generate_drill};
use serde::{Deserialize, Serialize};

use crate::generated::{Files, names_in, sha256, sync};
use crate::reference::{Phrases, schemas};
use crate::{DEALINGS, in_workspace};

const MANIFEST: &str = "manifest.json";
const PHRASES: &str = "phrases.json";
/// An export is held in memory while it is compared with the folder.
const MOST_SEEDS: u64 = 5000;
/// Spots are exported for the first seeds alone, since each takes two turn solves.
const MOST_SPOT_SEEDS: usize = 3;
/// So are any-hand drills, of which several topics take a solve.
const MOST_ANY_HAND_SEEDS: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder to fill [default: xtask/fixtures]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// A..B stops before B, and A..=B includes it
    #[arg(long, value_name = "A..B", default_value = "0..2", value_parser = parse_seeds)]
    seeds: RangeInclusive<u64>,
    /// Change nothing, and fail if the folder is out of date
    #[arg(long)]
    check: bool,
}

fn parse_seeds(text: &str) -> Result<RangeInclusive<u64>> {
    let seed = |text: &str| {
        text.trim().parse::<u64>().with_context(|| format!("{text:?} is not a seed from 0 to {}", u64::MAX))
    };
    let (first, end) = text.split_once("..").context("write a range of seeds as A..B or A..=B")?;
    let first = seed(first)?;
    let last = match end.strip_prefix('=') {
        Some(last) => Some(seed(last)?),
        None => seed(end)?.checked_sub(1),
    };
    let last = last.filter(|&last| last >= first).context("the range holds no seed")?;
    ensure!(
        last - first < MOST_SEEDS,
        "at most {MOST_SEEDS} seeds at a time; `drill gen` streams any number"
    );
    Ok(first..=last)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    format_version: u32,
    first_seed: String,
    last_seed: String,
    files: Vec<Entry>,
    /// The schemas and the phrases.
    #[serde(default)]
    reference: Vec<Reference>,
}

#[derive(Serialize, Deserialize)]
struct Reference {
    file: String,
    sha256: String,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    file: String,
    count: usize,
    sha256: String,
}

/// The files of an earlier export. Nothing else in the folder is ours to remove.
fn exported_earlier(folder: &Path) -> Result<Vec<String>> {
    let path = folder.join(MANIFEST);
    let Ok(bytes) = fs::read(&path) else { return Ok(Vec::new()) };
    let manifest: Manifest = serde_json::from_slice(&bytes)
        .with_context(|| format!("{} is not a fixture manifest; choose another --out", path.display()))?;
    let fixtures = manifest.files.into_iter().map(|entry| entry.file);
    let listed: Vec<_> = fixtures.chain(manifest.reference.into_iter().map(|entry| entry.file)).collect();
    Ok(names_in(folder).into_iter().filter(|name| listed.contains(name)).collect())
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let folder = self.out.clone().unwrap_or_else(|| in_workspace("xtask/fixtures"));
        let earlier = exported_earlier(&folder)?;
        sync(&folder, &self.files()?, &earlier, self.check)
    }

    fn files(&self) -> Result<Files> {
        let mut files = Files::new();
        let mut entries = Vec::new();
        let mut add = |file: String, items: Vec<String>| {
            let json = format!("[\n{}\n]\n", items.join(",\n"));
            entries.push(Entry { file: file.clone(), count: items.len(), sha256: sha256(&json) });
            files.insert(file, json);
        };
        let mut phrases = Phrases::of_a_wide_sample()?;
        for dealing in DEALINGS {
            let options = DrillOptions::default().dealing(dealing);
            let most = if dealing == Dealing::AnyHand { MOST_ANY_HAND_SEEDS } else { usize::MAX };
            for topic in enabled_topics() {
                let mut drills = Vec::new();
                for difficulty in DifficultyLevel::ALL {
                    for seed in self.seeds.clone().take(most) {
                        let request = TrainingRequest { topic, difficulty, rng_seed: Some(seed) };
                        let drill = generate_drill(request, &options)?;
                        phrases.add_drill(&drill)?;
                        drills.push(serde_json::to_string(&drill)?);
                    }
                }
                add(format!("{dealing}-{}.json", topic.feature()), drills);
            }
        }
        let spots = crate::spots(self.seeds.clone().take(MOST_SPOT_SEEDS));
        add(
            "spots.json".to_owned(),
            spots.map(|spot| Ok(serde_json::to_string(&spot?)?)).collect::<Result<_>>()?,
        );
        let mut reference_files = schemas();
        reference_files.insert(PHRASES.to_owned(), serde_json::to_string_pretty(&phrases)? + "\n");
        let listing =
            |(file, json): (&String, &String)| Reference { file: file.clone(), sha256: sha256(json) };
        let reference = reference_files.iter().map(listing).collect();
        files.extend(reference_files);

        let first_seed = self.seeds.start().to_string();
        let last_seed = self.seeds.end().to_string();
        let manifest = Manifest { format_version: 1, first_seed, last_seed, files: entries, reference };
        files.insert(MANIFEST.to_owned(), serde_json::to_string_pretty(&manifest)? + "\n");
        Ok(files)
    }
}

#[test]
fn seed_ranges_parse_or_say_why_not() {
    assert_eq!((parse_seeds("3..5").unwrap(), parse_seeds(" 3 ..= 5").unwrap()), (3..=4, 3..=5));
    for (text, cause) in [
        ("5", "A..B"),
        ("0..0", "no seed"),
        ("0..18446744073709551616", "not a seed"),
        ("0..9999", "at most"),
    ] {
        assert!(parse_seeds(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_export_is_checked_mended_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let files = Args { out: None, seeds: 0..=0, check: false }.files().unwrap();
    let run = |check| sync(folder.path(), &files, &exported_earlier(folder.path())?, check);
    let notes = folder.path().join("notes.json");
    let exported = folder.path().join("raw-bluff-spot.json");
    fs::write(&notes, "mine").unwrap();
    run(false).unwrap();
    fs::write(exported, "[]").unwrap();
    assert!(run(true).unwrap_err().to_string().contains("raw-bluff-spot.json"));
    run(false).and_then(|()| run(true)).unwrap();
    assert_eq!(fs::read_to_string(notes).unwrap(), "mine");
}
