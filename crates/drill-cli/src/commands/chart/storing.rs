//! The flags of `drill chart` that store charts, set them aside and bring them back.

use std::io::{self, Write};

use anyhow::{Context, Result};
use drill_eval::Charts;
use drill_trainer::Trainer;

use crate::data::{DataArgs, close};
use crate::paint::plain;

#[derive(clap::Args)]
#[group(id = "storing", multiple = false, conflicts_with_all = ["spot", "seat", "versus", "output"])]
pub(super) struct StoringArgs {
    /// Store the file given by --charts, so that `drill train` and `drill serve` use it from now on
    #[arg(long, requires = "charts")]
    save: bool,
    /// Set the stored charts aside, so that the trainer uses the built-in ones
    #[arg(long, conflicts_with = "charts")]
    forget: bool,
    /// Print each set of charts that was stored and then replaced, the latest first
    #[arg(long, conflicts_with = "charts")]
    earlier: bool,
    /// Use an earlier set of charts again
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "1", conflicts_with = "charts")]
    restore: Option<usize>,
}

fn earlier(trainer: &Trainer) -> Result<String> {
    let printed = |text: &str| text.lines().map(plain).collect::<Vec<_>>().join("\n");
    let sets = trainer.earlier_charts()?.into_iter().zip(1..);
    let sets: Vec<_> =
        sets.map(|(set, number)| format!("# Set {number}\n{}\n", printed(&set.text))).collect();
    Ok(if sets.is_empty() { "No charts have been set aside.".to_owned() } else { sets.join("\n") })
}

fn save(trainer: &Trainer, text: Option<&str>) -> Result<String> {
    let is_replacing = trainer.own_charts()?.is_some_and(|before| Some(before.as_str()) != text);
    trainer.save_charts(text)?;
    let outcome = match text.map(str::parse::<Charts>).transpose()? {
        Some(charts) => format!(
            "Saved. The trainer now uses your charts ({} of them), and built-in ones for the rest.",
            charts.iter().len()
        ),
        None => "Removed. The trainer uses the built-in charts.".to_owned(),
    };
    let kept = if is_replacing { " `drill chart --restore` brings back those that it had." } else { "" };
    Ok(outcome + kept)
}

impl StoringArgs {
    pub(super) fn is_given(&self) -> bool {
        self.save || self.forget || self.earlier || self.restore.is_some()
    }

    /// `given` is the text of `--charts`.
    pub(super) fn run(&self, given: Option<&str>, data: &DataArgs) -> Result<()> {
        let trainer = data.open()?;
        let outcome = match self.restore {
            Some(number) => {
                let sets = trainer.earlier_charts()?;
                let set = number.checked_sub(1).and_then(|place| sets.get(place));
                let set = set.with_context(|| {
                    format!("there is no set {number}; `drill chart --earlier` lists them")
                })?;
                save(&trainer, Some(&set.text))?
            }
            None if self.earlier => earlier(&trainer)?,
            None => save(&trainer, given)?,
        };
        close(&trainer);
        Ok(writeln!(io::stdout(), "{outcome}")?)
    }
}
