//! `drill read`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use drill_bots::{Archetype, Family, Observed, Patterns, Stats};
use drill_history::History;
use serde::Serialize;

use crate::histories::{FileArgs, report_repeats, report_shared_number};
use crate::output::OutputArgs;
use crate::paint::{bold, plain};
use crate::views::stats_line;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: FileArgs,
    #[command(flatten)]
    output: OutputArgs,
}

/// Percentages are null until there is a sample.
#[derive(Serialize)]
struct PlayerReport<'a> {
    player: &'a str,
    hands: u32,
    vpip: Option<f32>,
    pfr: Option<f32>,
    fold_to_cbet: Option<f32>,
    wtsd: Option<f32>,
    aggression: Option<f32>,
    confidence: f32,
    archetype: Option<Archetype>,
    family: Option<Family>,
    samples: Stats,
    patterns: Patterns,
}

impl<'a> PlayerReport<'a> {
    fn new(player: &'a str, observed: &Observed) -> Self {
        let stats = observed.stats;
        let read = observed.read();
        Self {
            player,
            hands: observed.hands(),
            vpip: stats.vpip.percent(),
            pfr: stats.pfr.percent(),
            fold_to_cbet: stats.fold_to_cbet.percent(),
            wtsd: stats.wtsd.percent(),
            aggression: stats.aggression.percent(),
            confidence: read.map_or(0.0, |read| read.confidence),
            archetype: read.map(|read| read.archetype),
            family: read.map(|read| read.family),
            samples: stats,
            patterns: observed.patterns(),
        }
    }

    fn text(&self) -> String {
        let read =
            self.family.zip(self.archetype).map_or("Insufficient data".to_owned(), |(family, archetype)| {
                format!("{family}, {:.0}% sure (nearest: {archetype})", self.confidence)
            });
        let hints: String = self.patterns.hints.iter().map(|hint| format!("  {hint}\n")).collect();
        format!("{}  {read}\n  {}\n{hints}", bold(plain(self.player)), stats_line(&self.samples))
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut players: BTreeMap<String, Observed> = BTreeMap::new();
        // A hash of each hand keeps the memory small, however many there are.
        let hasher = RandomState::new();
        let mut seen: HashMap<u64, HashSet<u64>> = HashMap::new();
        let mut repeats = 0;
        let mut count = |history: &History| {
            let table = history.hand.table();
            let stacks: Vec<_> =
                table.setup().stacks.iter().map(|&chips| history.amount(chips).to_string()).collect();
            let deals = seen.entry(hasher.hash_one(history.identity())).or_default();
            if !deals.insert(hasher.hash_one(stacks)) {
                repeats += 1;
                return;
            }
            if deals.len() > 1 {
                report_shared_number(history.number.as_deref().unwrap_or_default());
            }
            for seat in 0..table.seats().len() {
                players.entry(history.player(seat)).or_default().record(table, seat, &history.think_ms);
            }
        };
        // A copy that is cut off waits, in case a whole one follows.
        let mut cut_off = Vec::new();
        let tally = self.file.open(&self.output)?.for_each(|history| {
            match history.is_numbered_at_source() && history.why_unfinished().is_some() {
                true => cut_off.push(history),
                false => count(&history),
            }
            Ok(())
        })?;
        cut_off.iter().for_each(count);
        report_repeats(repeats);
        if tally.good > 0 {
            let mut output = self.output.list()?;
            for report in players.iter().map(|(player, observed)| PlayerReport::new(player, observed)) {
                output.item(&report, || report.text())?;
            }
            output.finish()?;
        }
        tally.all_good()
    }
}
