//! Hands from files, folders and zips, whether PHH or a poker site's own text.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! let file = "variant = 'NT'
//!     antes = [0, 0]
//!     blinds_or_straddles = [1, 2]
//!     min_bet = 2
//!     starting_stacks = [200, 200]
//!     actions = ['d dh p1 AsAh', 'd dh p2 ????', 'p2 f']";
//! let mut nets = Vec::new();
//! let _ = drill_import::read_stream("hand.phh", file.as_bytes(), &mut |hand| {
//!     nets.push(hand.map(|history| history.net(0).to_string()));
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(nets, [Ok("1".to_owned())]);
//! ```

mod archive;
mod lines;
mod text;

use std::fs::File;
use std::io::{self, Read, Seek};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use drill_table::History;
pub use text::decode;
use walkdir::WalkDir;

/// In bytes, the largest PHH file. It is held in memory whole, where a site's file is read a hand at a time.
pub const MOST_PHH_BYTES: u64 = 256_000_000;
/// In bytes, the most that a zip may unpack to.
pub const MOST_UNPACKED_BYTES: u64 = 4_000_000_000;
/// In a folder or a zip, a file with one of these endings is read or refused. Any other is too, if it looks like hands.
const ENDINGS: [&str; 10] = ["txt", "phh", "phhs", "xml", "csv", "ohh", "zip", "7z", "rar", "gz"];

/// A hand or a whole file that cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{file}: {cause}")]
#[non_exhaustive]
pub struct Refusal {
    /// The file, after the zip that holds it if there is one.
    pub file: String,
    /// What is wrong, with the hand and line where there is one.
    pub cause: String,
    /// Whether it is of one hand.
    pub is_hand: bool,
}

impl Refusal {
    fn of_file(file: &str, cause: impl ToString) -> Self {
        Self { file: file.to_owned(), cause: cause.to_string(), is_hand: false }
    }
}

/// Takes each hand or refusal in turn, and may stop the reading.
pub type Each<'a> = dyn FnMut(Result<History, Refusal>) -> ControlFlow<()> + 'a;

/// Whether a file that nobody has named is worth opening. Systems leave hidden files in folders and zips.
fn is_wanted<Stream: Read>(path: &Path, open: impl FnOnce() -> Option<Stream>) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with('.'));
    let ending = path.extension().unwrap_or_default();
    let is_known = ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known));
    !is_hidden && (is_known || open().is_some_and(text::has_hands))
}

/// The file at this path, or the files of hands in this folder and those within it, in order of name.
///
/// # Errors
/// When a folder cannot be listed, or has no such file.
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
pub fn read_file(name: &str, mut file: File, each: &mut Each) -> ControlFlow<()> {
    // A pipe cannot go back, and so cannot be a zip.
    let Some(length) = file.metadata().ok().filter(|it| it.is_file()).map(|it| it.len()) else {
        return read_stream(name, file, each);
    };
    let mut start = Vec::new();
    let peeked: io::Result<()> =
        (&file).take(archive::MARK.len() as u64).read_to_end(&mut start).and(file.rewind());
    match peeked {
        Err(error) => each(Err(Refusal::of_file(name, error))),
        Ok(()) if start == archive::MARK => archive::read(name, file, each),
        Ok(()) => text::read(name, file, Some(length), each),
    }
}

/// Reads text, in the encoding that a browser would take it for.
pub fn read_stream(name: &str, stream: impl Read, each: &mut Each) -> ControlFlow<()> {
    text::read(name, stream, None, each)
}
