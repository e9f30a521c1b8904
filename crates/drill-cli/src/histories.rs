//! Reads hand histories for the commands that take them.

use std::fs::File;
use std::io;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use drill_history::{
    History, Refusal, TournamentSummary, files_at, read_file_with_summaries, read_stream_with_summaries,
};

use crate::output::{OutputArgs, report};
use crate::paint::plain;

#[derive(clap::Args)]
pub(crate) struct FileArgs {
    /// Poker sites' hand histories and tournament summaries, or PHH: files, folders or zips. - is standard input
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
}

pub(crate) struct HistoryFiles {
    pub(crate) files: Vec<PathBuf>,
}

#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) good: usize,
    /// Those that could be read.
    pub(crate) summaries: Vec<TournamentSummary>,
    bad_hands: usize,
    bad_files: usize,
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

impl FileArgs {
    /// Finds every file, so that a mistyped name is refused before any work.
    pub(crate) fn open(&self, output: &OutputArgs) -> Result<HistoryFiles> {
        let mut files = Vec::new();
        for path in &self.paths {
            if !is_standard_input(path) {
                path.metadata().with_context(|| format!("cannot read {}", path.display()))?;
            }
            files.extend(files_at(path)?);
        }
        files.iter().try_for_each(|file| output.protect(file))?;
        Ok(HistoryFiles { files })
    }
}

impl HistoryFiles {
    /// Passes on each good hand, and reports each bad hand or file on standard error.
    pub(crate) fn for_each(&self, mut each: impl FnMut(History) -> Result<()>) -> Result<Tally> {
        let mut tally = Tally::default();
        let mut summaries = Vec::new();
        let mut keep = |summary: Result<_, Refusal>| summaries.extend(summary.ok());
        let mut outcome = Ok(());
        for path in &self.files {
            let name = path.display().to_string();
            let cannot_read = || format!("cannot read {name}");
            let mut take = |hand: Result<History, Refusal>| {
                match hand {
                    Ok(history) => {
                        tally.good += 1;
                        outcome = each(history);
                    }
                    Err(refusal) => tally.refuse(&refusal, self.files.len() == 1 && refusal.file == name),
                }
                if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            };
            let flow = match is_standard_input(path) {
                true => read_stream_with_summaries(&name, io::stdin().lock(), &mut take, &mut keep),
                false => read_file_with_summaries(
                    &name,
                    File::open(path).with_context(cannot_read)?,
                    &mut take,
                    &mut keep,
                ),
            };
            if flow.is_break() {
                break;
            }
        }
        outcome.map(|()| Tally { summaries, ..tally })
    }
}

impl Tally {
    fn refuse(&mut self, refusal: &Refusal, is_only_file: bool) {
        let text = if refusal.is_hand && is_only_file { refusal.cause.clone() } else { refusal.to_string() };
        report(format_args!("error: {}", plain(&text)));
        *(if refusal.is_hand { &mut self.bad_hands } else { &mut self.bad_files }) += 1;
    }

    pub(crate) fn all_good(&self) -> Result<()> {
        let hands = self.good + self.bad_hands;
        ensure!(self.bad_hands == 0, "{} of {hands} hands could not be replayed", self.bad_hands);
        match self.bad_files {
            0 if hands == 0 => bail!(
                "there is no hand to read: a tournament summary holds only results, which `drill import` stores"
            ),
            0 => Ok(()),
            1 => bail!("1 file could not be read"),
            files => bail!("{files} files could not be read"),
        }
    }
}

pub(crate) fn report_repeats(repeats: usize) {
    match repeats {
        0 => {}
        1 => report("note: 1 repeated hand is counted once"),
        _ => report(format_args!("note: {repeats} repeated hands are counted once")),
    }
}

pub(crate) fn report_shared_number(number: &str) {
    report(format_args!("note: two different hands have the number {}, and both are counted", plain(number)));
}
