//! Reads a PHH file for the commands that take one.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use drill_table::{History, read_histories};

use crate::input::read_text;
use crate::output::{OutputArgs, report};
use crate::paint::plain;
use crate::units::MEGABYTE;

const MOST_BYTES: u64 = 256 * MEGABYTE;

#[derive(clap::Args)]
pub(crate) struct FileArgs {
    /// A .phh or .phhs file of at most 256 MB; - is standard input
    file: PathBuf,
}

pub(crate) struct HistoryFile {
    text: String,
}

/// How many hands of a file were good, and how many not.
pub(crate) struct Tally {
    pub(crate) good: usize,
    bad: usize,
}

impl FileArgs {
    pub(crate) fn open(&self, output: &OutputArgs) -> Result<HistoryFile> {
        let path = &self.file;
        output.protect(path)?;
        let text = read_text(path, MOST_BYTES)?;
        ensure!(!text.trim().is_empty(), "{} is empty", path.display());
        Ok(HistoryFile { text: text.replace("\r\n", "\n").replace('\r', "\n") })
    }
}

impl HistoryFile {
    /// Passes on each good hand, and reports each bad one on standard error.
    pub(crate) fn for_each(&self, mut each: impl FnMut(History) -> Result<()>) -> Result<Tally> {
        let mut tally = Tally { good: 0, bad: 0 };
        for history in read_histories(&self.text) {
            match history {
                Ok(history) => {
                    each(history)?;
                    tally.good += 1;
                }
                Err(error) => {
                    report(format_args!("error: {}", plain(&error.to_string())));
                    tally.bad += 1;
                }
            }
        }
        Ok(tally)
    }
}

impl Tally {
    pub(crate) fn all_good(&self) -> Result<()> {
        ensure!(self.bad == 0, "{} of {} hands could not be replayed", self.bad, self.good + self.bad);
        Ok(())
    }
}
