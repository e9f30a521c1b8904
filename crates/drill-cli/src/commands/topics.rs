//! `drill topics`.

use anyhow::Result;
use drill_gen::{BranchInfo, Dealing, Street, TrainingTopic, catalogue_of, enabled_topics};
use serde::Serialize;

use crate::output::OutputArgs;
use crate::paint::{bold, dim};

/// Holds the longest key.
const KEY_WIDTH: usize = 32;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Keep to the topics of preflop, flop, turn or river
    #[arg(long, short)]
    street: Option<Street>,
    /// List the keys of sound, raw or any-hand dealing
    #[arg(long, default_value_t)]
    dealing: Dealing,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Entry {
    topic: TrainingTopic,
    number: u8,
    title: String,
    prefix: &'static str,
    feature: &'static str,
    street: Street,
    branches: Vec<BranchInfo>,
}

fn branch_line(branch: &BranchInfo) -> String {
    let levels: Vec<_> = branch.difficulties.iter().map(|level| level.name()).collect();
    let dealt =
        if levels.is_empty() { "never dealt".to_owned() } else { format!("{} only", levels.join(" and ")) };
    let note = branch.left_out.map_or(String::new(), |reason| dim(format_args!("  ({dealt}: {reason})")));
    format!("     {:<KEY_WIDTH$} {}{note}\n", branch.key, branch.title)
}

impl Entry {
    fn text(&self) -> String {
        let names = format!("feature {} · prefix {} · {}", self.feature, self.prefix, self.street);
        let branches: String = self.branches.iter().map(branch_line).collect();
        format!("{}  {}\n{branches}", bold(format_args!("T{:<3} {}", self.number, self.title)), dim(names))
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let mut output = self.output.list()?;
        for topic in enabled_topics() {
            if self.street.is_none_or(|street| street == topic.street()) {
                let entry = Entry {
                    topic,
                    number: topic.number(),
                    title: topic.to_string(),
                    prefix: topic.prefix(),
                    feature: topic.feature(),
                    street: topic.street(),
                    branches: catalogue_of(topic, self.dealing)?,
                };
                output.item(&entry, || entry.text())?;
            }
        }
        output.finish()
    }
}
