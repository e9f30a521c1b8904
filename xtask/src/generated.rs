//! Writes generated files, or checks that they are up to date.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

/// Contents by file name.
pub(crate) type Files = BTreeMap<String, String>;

pub(crate) fn sha256(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The names of the folder's files, which is none where it does not exist.
pub(crate) fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// Makes `folder` hold `files`. Of the `earlier` files, which the same generator wrote, the rest are
/// removed. With `check`, nothing changes and any difference is an error.
pub(crate) fn sync(folder: &Path, files: &Files, earlier: &[String], check: bool) -> Result<()> {
    let differs = |name: &&String| fs::read_to_string(folder.join(name)).ok().as_ref() != files.get(*name);
    let changed: Vec<_> = files.keys().filter(differs).collect();
    let stale: Vec<_> = earlier.iter().filter(|name| !files.contains_key(*name)).collect();
    if check {
        ensure!(
            changed.is_empty() && stale.is_empty(),
            "{} is out of date; run the same command without --check\nchanged: {changed:?}\nstale: {stale:?}",
            folder.display()
        );
        println!("{}: {} files up to date", folder.display(), files.len());
        return Ok(());
    }
    let update = || {
        fs::create_dir_all(folder)?;
        changed.iter().try_for_each(|name| fs::write(folder.join(name), &files[*name]))?;
        stale.iter().try_for_each(|name| fs::remove_file(folder.join(name)))
    };
    update().with_context(|| format!("cannot update {}", folder.display()))?;
    println!("{}: {} written, {} removed", folder.display(), changed.len(), stale.len());
    Ok(())
}
