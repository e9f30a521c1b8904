//! The flag that says where progress is kept.

use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::{Context, Result};
use drill_trainer::{Time, Trainer, unix_time};

#[derive(clap::Args)]
pub(crate) struct DataArgs {
    /// The folder that holds your progress [default: poker-drill in this platform's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataArgs {
    pub(crate) fn open(&self) -> Result<Trainer> {
        let folder = self.data.clone().or_else(|| Some(dirs::data_dir()?.join("poker-drill")));
        Ok(Trainer::open(&folder.context("this platform has no data folder; give one with --data")?)?)
    }
}

pub(crate) fn now() -> Time {
    unix_time(SystemTime::now())
}
