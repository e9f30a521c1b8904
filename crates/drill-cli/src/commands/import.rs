//! `drill import`.

use std::fs::File;

use anyhow::{Context, Result, ensure};
use drill_store::{Import, ImportedHands};
use drill_trainer::ProfileName;

use crate::data::{DataArgs, close, now};
use crate::histories::{FileArgs, is_standard_input};
use crate::output::{OutputArgs, progress_bar, report};
use crate::paint::plain;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    file: FileArgs,
    /// Whose hands they are, where a file does not say [default: the file's owner]
    #[arg(long, value_name = "NAME")]
    hero: Option<String>,
    /// The profile that gets them
    #[arg(long, value_name = "NAME", default_value_t)]
    profile: ProfileName,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn text(imported: &ImportedHands) -> String {
    let ImportedHands { added, already_there, summaries, without_hero, .. } = imported;
    let mut lines = vec![format!("Hands: {added} added, {already_there} already there.")];
    lines.extend((*summaries > 0).then(|| format!("Tournament summaries: {summaries} added.")));
    if *added + *summaries == 0 {
        lines.push("Nothing was new.".to_owned());
    }
    let left_out = |why: &String| {
        format!("Hands left out: {without_hero}, since {}. --hero names a player.", plain(why))
    };
    lines.extend(imported.why_without_hero.as_ref().map(left_out));
    lines.extend(
        (*added > 0)
            .then(|| "`drill results` shows what they won, and `drill serve` reviews them.".to_owned()),
    );
    lines.join("\n")
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let files = self.file.open(&self.output)?.files;
        ensure!(
            !files.iter().any(|path| is_standard_input(path)),
            "only files, folders and zips can be imported"
        );
        let trainer = self.data.open()?;
        let mut imported = ImportedHands::default();
        let bar = progress_bar(files.len() as u64).with_message("(files)");
        for path in bar.wrap_iter(files.iter()) {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
            let import = Import { name: &name, hero: self.hero.as_deref(), only_finished: false, now: now() };
            imported.add(trainer.store_hands(&self.profile, false, import, file)?);
        }
        bar.finish_and_clear();
        close(&trainer);
        imported.refusals.iter().for_each(|refusal| report(format_args!("error: {}", plain(refusal))));
        self.output.one(&imported, || text(&imported))?;
        ensure!(
            imported.refused == 0,
            "{} of the hands and files could not be read; the rest are stored",
            imported.refused
        );
        Ok(())
    }
}
