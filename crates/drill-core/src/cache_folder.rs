//! Bytes by key, in a folder of bounded size. Each entry is a file: a checksum, and then the bytes.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::SystemTime;

use sha2::{Digest, Sha256};

/// Only files with this ending are ever removed. A file being written has it too, so it counts towards the limit.
const ENDING: &str = ".drill-solve";

/// A folder of solves, which several threads and programs may share. It needs the `cache` feature.
#[derive(Clone, Debug)]
pub struct CacheFolder {
    path: PathBuf,
    most_bytes: u64,
}

/// An entry's file. They sort from the one used longest ago.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct EntryFile {
    last_used: SystemTime,
    bytes: u64,
    path: PathBuf,
}

/// The checksum covers the key, so that an entry which was renamed is refused.
fn checksum(key: &str, bytes: &[u8]) -> Vec<u8> {
    Sha256::new().chain_update(key).chain_update(bytes).finalize().to_vec()
}

impl CacheFolder {
    /// Past `most_bytes`, the entries that were used longest ago are removed.
    pub fn new(path: impl Into<PathBuf>, most_bytes: u64) -> Self {
        Self { path: path.into(), most_bytes }
    }

    fn entry(&self, key: &str) -> PathBuf {
        let name: String = Sha256::digest(key).iter().map(|byte| format!("{byte:02x}")).collect();
        self.path.join(name + ENDING)
    }

    /// `None` where the entry is missing or damaged.
    pub fn read(&self, key: &str) -> Option<Vec<u8>> {
        let path = self.entry(key);
        path.metadata().ok().filter(|file| file.is_file() && file.len() <= self.most_bytes)?;
        let file = fs::read(&path).ok()?;
        let (stored_checksum, bytes) = file.split_at_checked(Sha256::output_size())?;
        if stored_checksum != checksum(key, bytes) {
            return None;
        }
        _ = File::options().append(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
        Some(bytes.to_vec())
    }

    pub fn write(&self, key: &str, bytes: &[u8]) -> io::Result<()> {
        let entry = [&checksum(key, bytes), bytes].concat();
        let Some(room_for_others) = self.most_bytes.checked_sub(entry.len() as u64) else {
            return self.shrink_to(self.most_bytes);
        };
        fs::create_dir_all(&self.path)?;
        self.shrink_to(room_for_others)?;
        let mut file = tempfile::Builder::new().suffix(ENDING).tempfile_in(&self.path)?;
        file.write_all(&entry)?;
        file.as_file().set_modified(SystemTime::now())?;
        file.persist(self.entry(key))?;
        Ok(())
    }

    /// Removes the entries that were used longest ago.
    fn shrink_to(&self, most_bytes: u64) -> io::Result<()> {
        let ours = fs::read_dir(&self.path)?
            .flatten()
            .filter(|file| file.file_name().to_string_lossy().ends_with(ENDING));
        let described = ours.filter_map(|file| {
            let metadata = file.metadata().ok()?;
            Some(EntryFile { last_used: metadata.modified().ok()?, bytes: metadata.len(), path: file.path() })
        });
        let mut oldest_first: Vec<_> = described.collect();
        oldest_first.sort();
        let mut kept = 0;
        for EntryFile { bytes, path, .. } in oldest_first.iter().rev() {
            kept += bytes;
            if kept > most_bytes {
                // Another program may have removed it first.
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}
