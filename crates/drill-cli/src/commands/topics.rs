//! `drill topics`.

use anyhow::Result;
use drill_gen::{BranchInfo, Street, TrainingTopic, catalogue, enabled_topics};
use serde::Serialize;

use crate::output::OutputArgs;
use crate::paint::{bold, dim};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Keep to the topics of preflop, flop, turn or river
    #[arg(long, short)]
    street: Option<Street>,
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

impl Entry {
    fn text(&self) -> String {
        let names = format!("feature {} · prefix {} · {}", self.feature, self.prefix, self.street);
        let branches: String = self.branches.iter().map(|branch| format!("     {}\n", branch.key)).collect();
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
                    branches: catalogue(topic)?,
                };
                output.item(&entry, || entry.text())?;
            }
        }
        output.finish()
    }
}
