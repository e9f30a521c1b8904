//! Where results are written. A file takes the place of the old one only once it is whole.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

/// The trainer's database, and the files that SQLite keeps beside it.
const DATABASE_FILES: [&str; 4] =
    ["progress.sqlite3", "progress.sqlite3-wal", "progress.sqlite3-shm", "progress.sqlite3-journal"];

/// Dropping one without [`Sink::finish`] leaves an old file as it was.
pub(crate) enum Sink {
    /// Standard output, a pipe or a device.
    Stream(BufWriter<Box<dyn Write>>),
    File(BufWriter<AtomicWriteFile>),
}

/// The path with links followed, as far as it exists.
fn resolved(path: &Path) -> PathBuf {
    let in_its_folder =
        || Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}

/// Refuses to write over another file of the same command. `-` is standard input.
pub(crate) fn keep_apart(output: &Path, other: &Path, role: &str) -> Result<()> {
    let is_same = if output.is_file() {
        let other = if other == Path::new("-") { Handle::stdin().ok() } else { handle(other) };
        other.is_some() && other == handle(output)
    } else {
        !output.exists() && resolved(output) == resolved(other)
    };
    ensure!(!is_same, "cannot write {}: it is {role}", output.display());
    Ok(())
}

/// Only of a plain file, since opening a pipe would wait for its other end.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

impl Sink {
    pub(crate) fn standard_output() -> Self {
        Self::Stream(BufWriter::new(Box::new(io::stdout().lock())))
    }

    pub(crate) fn create(path: &Path) -> Result<Self> {
        Self::open(path).with_context(|| format!("cannot write {}", path.display()))
    }

    fn open(path: &Path) -> Result<Self> {
        let target = resolved(path);
        let name = target.file_name().and_then(OsStr::to_str).unwrap_or_default();
        ensure!(
            !DATABASE_FILES.iter().any(|file| file.eq_ignore_ascii_case(name)),
            "that is the progress database's name"
        );
        if path.exists() {
            // Renaming would get round a file's being read-only, and would replace a device.
            let existing = File::options().write(true).open(path)?;
            if !existing.metadata()?.is_file() {
                return Ok(Self::Stream(BufWriter::new(Box::new(existing))));
            }
        }
        Ok(Self::File(BufWriter::new(AtomicWriteFile::open(target)?)))
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        match self {
            Self::Stream(mut stream) => stream.flush(),
            Self::File(file) => file.into_inner()?.commit(),
        }
    }

    fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::Stream(stream) => stream,
            Self::File(file) => file,
        }
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer().flush()
    }
}
