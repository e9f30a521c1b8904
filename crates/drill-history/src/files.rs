//! Files and folders on disk.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::text::{self, ZIP_MARK, is_wanted};
use crate::{Each, EachSummary, Refusal, archive};

/// The file at this path, or the files of hands in this folder and those within it, in order of name.
/// A folder with none is refused.
pub fn files_at(path: &Path) -> Result<Vec<PathBuf>, Refusal> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let name = path.display().to_string();
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let file = entry.map_err(|error| Refusal::of_file(&name, error))?.into_path();
        if file.is_file() && is_wanted(&file, || File::open(&file).ok()) {
            files.push(file);
        }
    }
    let lack = || Refusal::of_file(&name, "the folder has no file of hands");
    if files.is_empty() { Err(lack()) } else { Ok(files) }
}

/// Reads a text file or a zip. `name` stands for it in refusals.
pub fn read_file(name: &str, file: File, each: &mut Each) -> ControlFlow<()> {
    read_file_with_summaries(name, file, each, &mut drop)
}

/// The same, with each tournament summary that the file holds.
pub fn read_file_with_summaries(
    name: &str,
    mut file: File,
    each: &mut Each,
    summaries: &mut EachSummary,
) -> ControlFlow<()> {
    // A pipe cannot go back, and so cannot be a zip.
    let Some(length) = file.metadata().ok().filter(|it| it.is_file()).map(|it| it.len()) else {
        return text::read(name, file, None, each, summaries);
    };
    let mut start = Vec::new();
    let peeked: io::Result<()> =
        (&file).take(ZIP_MARK.len() as u64).read_to_end(&mut start).and(file.rewind());
    match peeked {
        Err(error) => each(Err(Refusal::of_file(name, error))),
        Ok(()) if start == ZIP_MARK => archive::read(name, file, each, summaries),
        Ok(()) => text::read(name, file, Some(length), each, summaries),
    }
}
