//! Streams results as text, JSON or JSON lines, to standard output or a file.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::sink::{Sink, keep_apart};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// For people
    Text,
    /// One JSON document
    Json,
    /// One JSON object a line
    Jsonl,
}

#[derive(clap::Args)]
pub(crate) struct OutputArgs {
    /// How to print the results
    #[arg(long, short, value_enum, ignore_case = true, default_value = "text")]
    pub(crate) format: Format,
    /// Write to this file in place of standard output
    #[arg(long, short, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

impl OutputArgs {
    /// Refuses an output that is this file, which the command reads.
    pub(crate) fn protect(&self, input: &Path) -> Result<()> {
        self.output.iter().try_for_each(|output| keep_apart(output, input, "the input"))
    }

    /// Refuses an output that is this file, which the command also writes.
    pub(crate) fn keep_apart_from(&self, other: &Path) -> Result<()> {
        self.output.iter().try_for_each(|output| keep_apart(output, other, "given for two outputs"))
    }

    /// The file or standard output, for a command that has one format.
    pub(crate) fn sink(&self) -> Result<Sink> {
        self.output.as_deref().map_or_else(|| Ok(Sink::standard_output()), Sink::create)
    }

    /// Starts a list of results, which is an array in JSON.
    pub(crate) fn list(&self) -> Result<Output> {
        let has_colour = self.output.is_none() && AutoStream::choice(&io::stdout()) != ColorChoice::Never;
        let is_on_terminal = self.output.is_none() && io::stdout().is_terminal();
        Ok(Output { sink: self.sink()?, format: self.format, has_colour, is_on_terminal, items_written: 0 })
    }

    /// Prints a command's only result.
    pub(crate) fn one(&self, value: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        let mut output = self.list()?;
        output.write(value, text)?;
        if self.format == Format::Json {
            writeln!(output.sink)?;
        }
        Ok(output.sink.finish()?)
    }
}

/// A line on standard error. A failure to write it is ignored, so that the results still get out.
pub(crate) fn report(message: impl Display) {
    _ = writeln!(anstream::stderr(), "{message}");
}

pub(crate) struct Output {
    sink: Sink,
    format: Format,
    has_colour: bool,
    /// Whether the results appear on a terminal as they come.
    is_on_terminal: bool,
    items_written: u64,
}

impl Output {
    /// A progress bar, hidden where the results themselves appear on the terminal.
    pub(crate) fn progress(&self, total: u64) -> ProgressBar {
        if self.is_on_terminal { ProgressBar::hidden() } else { progress_bar(total) }
    }

    /// A line that only text output has.
    pub(crate) fn heading(&mut self, text: &str) -> io::Result<()> {
        if self.format == Format::Text { self.write(&(), || text.to_owned()) } else { Ok(()) }
    }

    pub(crate) fn item(&mut self, value: &impl Serialize, text: impl FnOnce() -> String) -> io::Result<()> {
        if self.format == Format::Json {
            self.sink.write_all(if self.items_written == 0 { b"[\n" } else { b",\n" })?;
        }
        self.items_written += 1;
        self.write(value, text)
    }

    fn write(&mut self, value: &impl Serialize, text: impl FnOnce() -> String) -> io::Result<()> {
        match self.format {
            Format::Text if self.has_colour => writeln!(self.sink, "{}", text())?,
            Format::Text => writeln!(self.sink, "{}", anstream::adapter::strip_str(&text()))?,
            Format::Json => serde_json::to_writer_pretty(&mut self.sink, value)?,
            Format::Jsonl => {
                serde_json::to_writer(&mut self.sink, value)?;
                writeln!(self.sink)?;
            }
        }
        if self.is_on_terminal { self.sink.flush() } else { Ok(()) }
    }

    pub(crate) fn finish(mut self) -> Result<()> {
        if self.format == Format::Json {
            self.sink.write_all(if self.items_written == 0 { b"[]\n" } else { b"\n]\n" })?;
        }
        Ok(self.sink.finish()?)
    }
}

/// A bar on standard error, drawn only where that is a terminal.
pub(crate) fn progress_bar(total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left {msg}");
    ProgressBar::new(total).with_style(style.expect("a valid template")).with_finish(ProgressFinish::AndClear)
}
