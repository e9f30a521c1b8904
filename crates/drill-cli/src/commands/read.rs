//! `drill read`.

use std::collections::BTreeMap;

use anyhow::Result;
use drill_bots::{Archetype, Family, Observed, Patterns, Stats};
use serde::Serialize;

use crate::histories::FileArgs;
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
        let tally = self.file.open(&self.output)?.for_each(|history| {
            let table = history.hand.table();
            for seat in 0..table.seats().len() {
                players.entry(history.player(seat)).or_default().record(table, seat, &history.think_ms);
            }
            Ok(())
        })?;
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
