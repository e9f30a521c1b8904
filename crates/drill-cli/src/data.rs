//! The flag that says where progress is kept, and the trainer on it.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};
use std::{process, thread};

use anyhow::{Context, Result};
use drill_eval::Charts;
use drill_trainer::{Time, Trainer, unix_time};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::output::report;

/// How often to check for a signal. Polling a flag is the only way that works on every platform.
const SIGNAL_CHECK: Duration = Duration::from_millis(50);

#[derive(clap::Args)]
pub(crate) struct DataArgs {
    /// The folder that holds your progress [default: poker-drill in this platform's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataArgs {
    fn folder(&self) -> Option<PathBuf> {
        self.data.clone().or_else(|| Some(dirs::data_dir()?.join("poker-drill")))
    }

    pub(crate) fn open(&self) -> Result<Trainer> {
        Ok(Trainer::open(&self.folder().context("this platform has no data folder; give one with --data")?)?)
    }

    pub(crate) fn saved_charts(&self) -> Result<Option<Charts>> {
        Ok(self.folder().map(|folder| Trainer::saved_charts(&folder)).transpose()?.flatten())
    }

    /// For a command that takes answers: Ctrl-C or SIGTERM closes the database, and then ends the process.
    pub(crate) fn open_until_stopped(&self) -> Result<Arc<Trainer>> {
        let trainer = Arc::new(self.open()?);
        let is_stopped = set_by_a_signal()?;
        let watched = Arc::downgrade(&trainer);
        thread::spawn(move || {
            while !is_stopped.load(Ordering::Relaxed) {
                thread::sleep(SIGNAL_CHECK);
            }
            if let Some(trainer) = watched.upgrade() {
                close(&trainer);
            }
            process::exit(0);
        });
        Ok(trainer)
    }
}

/// A flag that Ctrl-C or SIGTERM sets, in place of ending the process.
pub(crate) fn set_by_a_signal() -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    Ok(flag)
}

/// The answers are saved whether or not this works, so a failure is only a warning.
pub(crate) fn close(trainer: &Trainer) {
    if let Err(error) = trainer.close() {
        report(format_args!("warning: {error}"));
    }
}

pub(crate) fn now() -> Time {
    unix_time(SystemTime::now())
}
