//! Reads the text files that users give.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::units::MEGABYTE;

/// A file's text, or standard input's for `-`.
pub(crate) fn read_text(path: &Path, most_bytes: u64) -> Result<String> {
    Ok(drill_history::decode(&read_bytes(path, most_bytes)?))
}

pub(crate) fn read_bytes(path: &Path, most_bytes: u64) -> Result<Vec<u8>> {
    let read = || {
        let too_large = || format!("it is over the limit of {} MB", most_bytes / MEGABYTE);
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            let file = File::open(path)?;
            ensure!(file.metadata()?.len() <= most_bytes, too_large());
            Box::new(file)
        };
        let mut bytes = Vec::new();
        source.take(most_bytes + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= most_bytes, too_large());
        Ok(bytes)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}
