//! Reviewing a player's own hands.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::PathBuf;

use drill_history::{History, files_at, read_file, read_stream};
use drill_review::{DistinctHands, OwnHand, Report, Reviewer, Verdict};
use drill_table::Payouts;
use serde::{Deserialize, Serialize};

use crate::{Refusal, Stop};

const MOST_CACHE_BYTES: u64 = 1_000_000_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arguments {
    paths: Vec<PathBuf>,
    text: Option<String>,
    hero: Option<String>,
    payouts: Option<Vec<f64>>,
    cache: Option<PathBuf>,
}

/// A player's hands, reviewed.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "Review"))]
pub(crate) struct ReviewedHands {
    /// The leaks, results and statistics.
    report: Report,
    /// One for each of the player's decisions, in the order of the hands.
    verdicts: Vec<Verdict>,
    /// Why each hand or file that is left out could not be used.
    skipped: Vec<String>,
}

impl Arguments {
    fn reviewer(&self) -> Result<Reviewer, Refusal> {
        let mut reviewer = Reviewer::new(drill_eval::Charts::builtin().clone());
        if let Some(payouts) = &self.payouts {
            reviewer = reviewer.with_payouts(Payouts::new(payouts.clone())?);
        }
        if let Some(folder) = &self.cache {
            fs::create_dir_all(folder)
                .map_err(|cause| format!("cannot keep a cache in {}: {cause}", folder.display()))?;
            reviewer = reviewer.with_cache(folder, MOST_CACHE_BYTES);
        }
        Ok(reviewer)
    }
}

pub(crate) fn review(arguments: Arguments, stop: &Stop) -> Result<ReviewedHands, Refusal> {
    let reviewer = arguments.reviewer()?.stopped_by(stop.clone());
    let mut hands = DistinctHands::default();
    let mut skipped = Vec::new();
    let mut take = |read: Result<History, drill_history::Refusal>| {
        match read.map(|history| OwnHand::new(history, arguments.hero.as_deref())) {
            Ok(Ok(hand)) => _ = hands.add(hand),
            Ok(Err(no_hero)) => skipped.push(no_hero.to_string()),
            Err(refusal) => skipped.push(refusal.to_string()),
        }
        ControlFlow::Continue(())
    };
    for path in &arguments.paths {
        for file in files_at(path)? {
            let name = file.display().to_string();
            let opened = File::open(&file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
            _ = read_file(&name, opened, &mut take);
        }
    }
    if let Some(text) = &arguments.text {
        _ = read_stream("the text", text.as_bytes(), &mut take);
    }
    let hands = hands.into_hands();
    if hands.is_empty() {
        return Err(skipped.first().map_or("there is no hand to review", String::as_str).into());
    }
    let mut verdicts = vec![Vec::new(); hands.len()];
    reviewer.review_all(&hands, |place, of_the_hand| verdicts[place] = of_the_hand)?;
    let report = Report::new(hands.iter().zip(verdicts.iter().map(Vec::as_slice)));
    Ok(ReviewedHands { report, verdicts: verdicts.concat(), skipped })
}
