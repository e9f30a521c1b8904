//! `drill gen`.

mod anki;
mod answers;
mod choice;
mod export;
mod hidden;
mod html;
mod spreadsheet;
mod worksheet;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::answers::{Shown, has_no_mistake};
use self::choice::{ChoiceArgs, Drills};
use self::export::{Export, Format};
use crate::output::report;
use crate::sink::keep_apart;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    choice: ChoiceArgs,
    /// In JSON, nest each scenario beside its facts and grades
    #[arg(long)]
    facts: bool,
    /// Leave out the grades, the reasons and all else that gives an answer away
    #[arg(long)]
    hide_answers: bool,
    /// How to print the drills
    #[arg(long, short, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    /// Write to this file in place of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the answers to this file, in the same format, and leave them out of the questions
    #[arg(long, value_name = "FILE")]
    answer_key: Option<PathBuf>,
}

fn is_named_for_another_format(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["html", "csv", "json", "jsonl"].iter().any(|it| ending.eq_ignore_ascii_case(it))
    })
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let is_hidden = self.hide_answers || self.answer_key.is_some() || self.format == Format::Worksheet;
        ensure!(
            !(is_hidden && self.format == Format::Anki),
            "an Anki card has its answer on the back, so it takes neither --hide-answers nor --answer-key"
        );
        if let Some((key, output)) = self.answer_key.as_ref().zip(self.output.as_ref()) {
            keep_apart(key, output, "given for both the questions and the answer key")?;
        }
        if self.format == Format::Text && self.output.as_deref().is_some_and(is_named_for_another_format) {
            report("note: the file will hold plain text, whatever its name; --format chooses another kind");
        }
        let Drills { total, mut dealt } = self.choice.deal(self.format.is_for_learners())?;
        // A refused request prints nothing.
        let first = dealt.next().transpose()?.map(Ok);

        // Only its facts give a drill's grades, which marking needs.
        let start_the_key = |path| Export::start(self.format, Some(path), Shown::Answers, true);
        let mut key = self.answer_key.map(start_the_key).transpose()?;
        let shown = if is_hidden { Shown::Questions } else { Shown::Answers };
        let mut main = Export::start(self.format, self.output, shown, self.facts)?;
        let mut without_a_mistake = 0;
        let progress = main.progress(total);
        let is_numbered = total > 1;
        for (drill, number) in first.into_iter().chain(dealt).zip(1..) {
            let drill = drill?;
            key.iter_mut().chain([&mut main]).try_for_each(|it| it.add(&drill, number, is_numbered))?;
            without_a_mistake += u64::from(has_no_mistake(&drill));
            progress.inc(1);
        }
        progress.finish_and_clear();
        if without_a_mistake > 0 && (is_hidden || self.format.is_for_learners()) {
            report(format_args!(
                "note: in {without_a_mistake} of these questions every choice is best or acceptable; \
                 with --dealing any-hand each has a mistake"
            ));
        }
        if key.is_none() && self.format == Format::Worksheet && !self.hide_answers {
            report("note: a worksheet has no answers; for them, add --answer-key FILE and the same --seed");
        }
        key.into_iter().chain([main]).try_for_each(Export::finish)
    }
}
