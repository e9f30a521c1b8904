//! The flags of a command that keeps its solves by default.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::units::MEGABYTE;

#[derive(clap::Args)]
pub(crate) struct CacheArgs {
    /// Keep solves in this folder [default: poker-drill in this platform's cache folder]
    #[arg(long, value_name = "DIR")]
    cache: Option<PathBuf>,
    /// The most megabytes that the cache may hold
    #[arg(long, value_name = "MB", default_value_t = 1000)]
    cache_limit: u32,
    /// Keep no solves, so that the next run starts over
    #[arg(long, conflicts_with_all = ["cache", "cache_limit"])]
    pub(crate) no_cache: bool,
}

impl CacheArgs {
    pub(crate) fn folder(&self) -> Result<Option<PathBuf>> {
        let Some(folder) = &self.cache else {
            return Ok(dirs::cache_dir().filter(|_| !self.no_cache).map(|it| it.join("poker-drill")));
        };
        fs::create_dir_all(folder).with_context(|| format!("cannot keep a cache in {}", folder.display()))?;
        Ok(Some(folder.clone()))
    }

    pub(crate) fn most_bytes(&self) -> u64 {
        u64::from(self.cache_limit) * MEGABYTE
    }
}
