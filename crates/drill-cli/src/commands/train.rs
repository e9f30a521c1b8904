//! `drill train`.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::Result;
use drill_core::{DifficultyLevel, Grade, Street};
use drill_gen::Dealing;
use drill_trainer::{Practice, ProfileName, Subject};

use super::spot::MatchupArgs;
use crate::charts::ChartsArgs;
use crate::data::{DataArgs, close, now};
use crate::paint;
use crate::views::exercise::{self, OPTION_LETTERS};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Topics, or solved-flop, solved-turn, solved-river, preflop-charts and push-fold [default: the trainer chooses]
    #[arg(long, short, value_delimiter = ',')]
    topic: Vec<Subject>,
    /// Keep to preflop, flop, turn or river
    #[arg(long, short)]
    street: Option<Street>,
    /// beginner, intermediate or advanced [default: it follows your results]
    #[arg(long, short)]
    difficulty: Option<DifficultyLevel>,
    /// Keep to one skill, by its key, such as a chart from `drill chart`, or `bubble`
    #[arg(long, short, value_name = "KEY")]
    branch: Option<String>,
    /// Practise a leak from `drill stats`, among hands that have the other answers
    #[arg(long, value_name = "KEY", conflicts_with = "branch")]
    leak: Option<String>,
    /// Deal topics as any-hand or sound [default: a topic's first drill is sound, and the rest any-hand]
    #[arg(long)]
    dealing: Option<Dealing>,
    #[command(flatten)]
    matchup: MatchupArgs,
    /// Stop after this many drills
    #[arg(long, short = 'n', value_name = "K")]
    count: Option<u32>,
    /// Whose progress
    #[arg(long, value_name = "NAME", default_value_t)]
    profile: ProfileName,
    #[command(flatten)]
    charts: ChartsArgs,
    #[command(flatten)]
    data: DataArgs,
}

/// The option that the player types, or `None` for `q` and at the end of input.
fn ask(options: usize, out: &mut impl Write) -> io::Result<Option<usize>> {
    let keys = format!("A to {}", OPTION_LETTERS[options - 1]);
    loop {
        write!(out, "Your answer ({keys}, or Q to stop): ")?;
        out.flush()?;
        let mut line = Vec::new();
        let at_end = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
        let key = String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_uppercase();
        if at_end || key == "Q" || key == "QUIT" {
            return Ok(None);
        }
        match (0..options).find(|&option| key == OPTION_LETTERS[option] || key == (option + 1).to_string()) {
            Some(option) => return Ok(Some(option)),
            None => writeln!(out, "That is not an option: type {keys}.")?,
        }
    }
}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        let trainer = self.data.open_until_stopped()?;
        self.charts.lend_to(&trainer)?;
        let mut out = anstream::stdout();
        let practice = Practice {
            subjects: self.topic,
            street: self.street,
            difficulty: self.difficulty,
            key: self.branch,
            leak: self.leak,
            dealing: self.dealing,
            spot: self.matchup.filters(),
            ..Practice::default()
        };
        // Whoever names a profile here means a new one, even where another once had that name.
        if trainer.current_name(&self.profile)? != self.profile {
            trainer.create_profile(&self.profile)?;
        }
        let mut answered = 0;
        let mut right = 0;
        while self.count.is_none_or(|count| answered < count) {
            if answered == 0 && !practice.spot.is_empty() && io::stdout().is_terminal() {
                writeln!(out, "Solving… This can take a few seconds.\n")?;
            }
            let prompt = trainer.next(&self.profile, &practice, now())?;
            writeln!(
                out,
                "{}\n{}",
                exercise::question(&prompt.question),
                exercise::options(&prompt.question)
            )?;
            let Some(choice) = ask(prompt.question.options.len(), &mut out)? else { break };
            let answer = trainer.answer(&prompt.id, choice, now())?;
            answered += 1;
            right += u32::from(answer.grade != Grade::Mistake);
            let verdict = format!("You chose {}: {}.", OPTION_LETTERS[choice], paint::grade(answer.grade));
            writeln!(out, "\n{verdict}\n\n{}", exercise::solution(&answer.question, &answer.solution))?;
        }
        close(&trainer);
        Ok(writeln!(out, "\n{right} of {answered} right. `drill stats` shows your progress.")?)
    }
}
