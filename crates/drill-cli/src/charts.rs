//! The flag that names a file of the user's own preflop charts.

use std::path::PathBuf;

use anyhow::{Context, Result};
use drill_eval::Charts;
use drill_trainer::Trainer;

use crate::input::read_text;
use crate::output::OutputArgs;
use crate::units::MEGABYTE;

#[derive(clap::Args)]
pub(crate) struct ChartsArgs {
    /// Use your own preflop charts from this file. Solves stand in for any that it lacks
    #[arg(long, value_name = "FILE")]
    charts: Option<PathBuf>,
}

pub(crate) struct OwnCharts {
    pub(crate) text: String,
    pub(crate) charts: Charts,
}

impl ChartsArgs {
    pub(crate) fn read(&self) -> Result<Option<OwnCharts>> {
        let Some(path) = &self.charts else { return Ok(None) };
        let text = read_text(path, MEGABYTE)?;
        let charts = text.parse().with_context(|| path.display().to_string())?;
        Ok(Some(OwnCharts { text, charts }))
    }

    pub(crate) fn protect_from(&self, output: &OutputArgs) -> Result<()> {
        self.charts.iter().try_for_each(|path| output.protect(path))
    }

    /// For this run only.
    pub(crate) fn lend_to(&self, trainer: &Trainer) -> Result<()> {
        Ok(self.read()?.iter().try_for_each(|own| trainer.use_charts(&own.text))?)
    }
}
