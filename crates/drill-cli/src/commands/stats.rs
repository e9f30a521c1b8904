//! `drill stats`.

use anyhow::Result;
use drill_core::Percent;
use drill_trainer::{ProfileName, Progress, Score};

use crate::data::{DataArgs, now};
use crate::output::OutputArgs;
use crate::paint::{bold, dim};
use crate::views::exercise;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Whose progress
    #[arg(long, value_name = "NAME", default_value_t)]
    profile: ProfileName,
    /// In text, list each topic's branch keys too
    #[arg(long)]
    keys: bool,
    /// Review the last twenty mistakes
    #[arg(long, conflicts_with = "export")]
    mistakes: bool,
    /// Write every answer as JSON
    #[arg(long)]
    export: bool,
    #[command(flatten)]
    data: DataArgs,
    #[command(flatten)]
    output: OutputArgs,
}

fn accuracy(score: Score) -> String {
    format!("{} of {}", Percent(score.accuracy().unwrap_or(0.0)), score.answers)
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let trainer = self.data.open()?;
        if self.export {
            let mut sink = self.output.sink()?;
            trainer.export(&self.profile, &mut sink)?;
            return Ok(sink.finish()?);
        }
        if !self.mistakes {
            let (progress, profiles) = (trainer.progress(&self.profile, now())?, trainer.profiles()?);
            return self.output.one(&progress, || self.text(&progress, &profiles));
        }
        let (mistakes, mut output) = (trainer.mistakes(&self.profile, None)?, self.output.list()?);
        if mistakes.is_empty() {
            output.heading(&format!("{} has no mistakes to review.", self.profile))?;
        }
        for answer in mistakes {
            let (question, solution) = (
                exercise::question(&answer.question),
                exercise::solution(&answer.question, &answer.solution),
            );
            output.item(&answer, || {
                format!("{question}\nYou chose {}.\n\n{solution}", exercise::IDS[answer.choice])
            })?;
        }
        output.finish()
    }

    fn text(&self, Progress { total, due, subjects, leaks, .. }: &Progress, profiles: &[String]) -> String {
        if total.answers == 0 {
            let others = if profiles.is_empty() {
                String::new()
            } else {
                format!(" Other profiles: {}.", profiles.join(", "))
            };
            return format!("{} has no answers yet; `drill train` starts.{others}", self.profile);
        }
        let mut lines = vec![
            format!(
                "{}  {} right · {:.1} BB lost on spots · {due} due for review\n",
                bold(&self.profile),
                accuracy(*total),
                total.ev_lost
            ),
            dim(format_args!("{:<28}{:>14}{:>10}  Level", "Topic", "Right", "Mastery")),
        ];
        for subject in subjects.iter().filter(|subject| subject.score.answers > 0) {
            let mastery = Percent(subject.mastery).to_string();
            lines.push(format!(
                "{:<28}{:>14}{mastery:>10}  {}",
                subject.title,
                accuracy(subject.score),
                subject.difficulty
            ));
            lines.extend(
                subject
                    .keys
                    .iter()
                    .filter(|_| self.keys)
                    .map(|key| dim(format_args!("  {:<26}{:>14}", key.key, accuracy(key.score)))),
            );
        }
        lines.extend(leaks.first().map(|_| bold("\nBiggest leaks")));
        for leak in leaks {
            lines.push(format!(
                "  {} right: drill train --topic {} --branch {}",
                accuracy(leak.score),
                leak.subject,
                leak.key
            ));
        }
        lines.join("\n")
    }
}
