//! One file of drills, in any format.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use drill_gen::Drill;
use drill_play::Exercise;
use indicatif::ProgressBar;

use super::answers::Shown;
use super::hidden::Hidden;
use super::worksheet::Worksheet;
use super::{anki, spreadsheet};
use crate::output::{self, Output, OutputArgs};
use crate::paint::dim;
use crate::sink::Sink;
use crate::views;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// For people
    Text,
    /// One JSON document
    Json,
    /// One JSON object a line
    Jsonl,
    /// A web page to print, with no answers
    #[value(alias = "html")]
    Worksheet,
    /// One row a drill, for a spreadsheet
    Csv,
    /// A text file of cards, for Anki's File > Import
    Anki,
}

impl Format {
    /// Whether it is handed out as a set of questions, in which a repeat is a fault.
    pub(super) fn is_for_learners(self) -> bool {
        matches!(self, Self::Worksheet | Self::Csv | Self::Anki)
    }
}

enum Writer {
    List { output: Output, has_facts: bool },
    Worksheet(Sink, Worksheet),
    Csv(Sink),
    Anki(Sink),
}

pub(super) struct Export {
    writer: Writer,
    shown: Shown,
}

impl Export {
    /// With no path, it goes to standard output.
    pub(super) fn start(
        format: Format,
        path: Option<PathBuf>,
        shown: Shown,
        has_facts: bool,
    ) -> Result<Self> {
        let output = |format| OutputArgs { format, output: path.clone() };
        let list = |format| output(format).list().map(|output| Writer::List { output, has_facts });
        let sink = || output(output::Format::Text).sink();
        let writer = match format {
            Format::Text => list(output::Format::Text)?,
            Format::Json => list(output::Format::Json)?,
            Format::Jsonl => list(output::Format::Jsonl)?,
            Format::Worksheet => Writer::Worksheet(sink()?, Worksheet::default()),
            Format::Csv => Writer::Csv(sink()?),
            Format::Anki => Writer::Anki(sink()?),
        };
        Ok(Self { writer, shown })
    }

    pub(super) fn progress(&self, total: u64) -> ProgressBar {
        match &self.writer {
            Writer::List { output, .. } => output.progress(total),
            _ => ProgressBar::hidden(),
        }
    }

    /// Drills are numbered from 1. Text gives the number only where `is_numbered`.
    pub(super) fn add(&mut self, drill: &Drill, number: u64, is_numbered: bool) -> Result<()> {
        let shown = self.shown;
        match &mut self.writer {
            Writer::List { output, has_facts } => {
                let text = || text(drill, is_numbered.then_some(number), shown);
                match (shown, *has_facts) {
                    (Shown::Questions, has_facts) => output.item(&Hidden::new(drill, has_facts), text),
                    (Shown::Answers, true) => output.item(drill, text),
                    (Shown::Answers, false) => output.item(&drill.scenario, text),
                }?;
            }
            Writer::Worksheet(_, sheet) => sheet.add(drill, number, shown),
            Writer::Csv(sink) => sink.write_all(&spreadsheet::row(drill, number, shown)?)?,
            Writer::Anki(sink) => sink.write_all(&anki::note(drill, number)?)?,
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<()> {
        match self.writer {
            Writer::List { output, .. } => output.finish(),
            Writer::Worksheet(mut sink, sheet) => {
                sink.write_all(sheet.page(self.shown).as_bytes())?;
                Ok(sink.finish()?)
            }
            Writer::Csv(sink) | Writer::Anki(sink) => Ok(sink.finish()?),
        }
    }
}

fn text(drill: &Drill, number: Option<u64>, shown: Shown) -> String {
    let topic = drill.scenario.topic;
    let mut exercise = Exercise::of(drill.to_source_drill(), topic.feature());
    exercise.question.dealing = Some(drill.facts.dealing);
    exercise.question.title = number.map_or(topic.to_string(), |number| format!("{number}. {topic}"));
    let text = views::exercise::whole(&exercise, shown == Shown::Questions);
    match shown {
        Shown::Questions => text,
        Shown::Answers => {
            format!("{}\n\n{}\n", text.trim_end(), dim(format_args!("Ticket {}", drill.ticket())))
        }
    }
}
