//! `drill stats`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use drill_store::{Imported, RestoredCharts};
use drill_trainer::{ProfileName, Trainer};

use crate::data::{DataArgs, close, now};
use crate::input::read_text;
use crate::output::OutputArgs;
use crate::units::MEGABYTE;
use crate::views::progress;

/// Some 500,000 answers to topics.
const MOST_IMPORT_BYTES: u64 = 1000 * MEGABYTE;

const CHARTS_SET_ASIDE: &str = "Your saved charts stay in use; `drill chart --earlier` lists its own.";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whose progress [default: default, or with --import the profile that the file names]
    #[arg(long, value_name = "NAME")]
    profile: Option<ProfileName>,
    /// In text, list each topic's branch keys too
    #[arg(long)]
    keys: bool,
    /// Review the last twenty mistakes
    #[arg(long, conflicts_with = "export")]
    mistakes: bool,
    /// Write the answers, hands, paintings and charts as JSON
    #[arg(long)]
    export: bool,
    /// Restore or merge an export, skipping what is there already; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["export", "mistakes", "keys", "output"])]
    import: Option<PathBuf>,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        if let Some(file) = &self.import {
            return self.import(file);
        }
        let trainer = self.data.open()?;
        let profile = self.profile.clone().unwrap_or_default();
        // An unknown profile is refused. The default one may be empty, except in an export while other
        // profiles exist, since that empty file could be taken for a backup of them.
        let is_default = profile.to_string().eq_ignore_ascii_case("default");
        if !is_default || self.export && !trainer.profiles()?.is_empty() {
            trainer.check_profile(&profile)?;
        }
        if self.export {
            let mut sink = self.output.sink()?;
            trainer.export(&profile, &mut sink)?;
            return Ok(sink.finish()?);
        }
        if self.mistakes { self.mistakes(&trainer, &profile) } else { self.summary(&trainer, &profile) }
    }

    fn import(&self, file: &Path) -> Result<()> {
        let json = read_text(file, MOST_IMPORT_BYTES)?;
        let trainer = self.data.open()?;
        let imported = trainer
            .import(&json, self.profile.as_ref())
            .with_context(|| format!("nothing was imported from {}", file.display()))?;
        close(&trainer);
        self.output.one(&imported, || {
            let Imported { profile, added, already_there, hands, paintings, charts } = &imported;
            let mut lines =
                vec![format!("Answers for {profile}: {added} added, {already_there} already there.")];
            if hands.added + hands.already_there > 0 {
                lines.push(format!("Hands: {} added, {} already there.", hands.added, hands.already_there));
            }
            lines.extend((*paintings > 0).then(|| format!("Paintings: {paintings} added.")));
            lines.extend(match charts {
                RestoredCharts::InUse => Some("Its charts are in use.".to_owned()),
                RestoredCharts::SetAside => Some(CHARTS_SET_ASIDE.to_owned()),
                RestoredCharts::None => None,
            });
            lines.join("\n")
        })
    }

    fn summary(&self, trainer: &Trainer, profile: &ProfileName) -> Result<()> {
        let results = trainer.progress(profile, now())?;
        let profiles = trainer.profiles()?;
        self.output.one(&results, || match results.total.answers {
            0 if profiles.is_empty() => format!("{profile} has no answers yet; `drill train` starts."),
            0 => format!("{profile} has no answers yet. The profiles are: {}.", profiles.join(", ")),
            _ => progress::summary(profile, &results, self.keys),
        })
    }

    fn mistakes(&self, trainer: &Trainer, profile: &ProfileName) -> Result<()> {
        let mistakes = trainer.mistakes(profile, None)?;
        let mut output = self.output.list()?;
        if mistakes.is_empty() {
            output.heading(&format!("{profile} has no mistakes to review."))?;
        }
        for answer in mistakes {
            output.item(&answer, || progress::mistake(&answer))?;
        }
        output.finish()
    }
}
