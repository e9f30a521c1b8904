//! `drill gen`.

use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use drill_core::{Dice, UnknownName, same_name};
use drill_gen::{
    Dealing, DifficultyLevel, DrillOptions, Street, TrainingRequest, TrainingTopic, enabled_topics,
    generate_drill,
};

use crate::output::OutputArgs;
use crate::seeds::SeedArgs;
use crate::views;

/// Keeps the choice of topic independent of the topic's own draws from the same seed.
const TOPIC_STREAM: u64 = 0x746f_7069_6373;

#[derive(Clone, Copy)]
enum OneOrAll<T> {
    One(T),
    All,
}

impl<T: FromStr<Err = UnknownName>> FromStr for OneOrAll<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if same_name(text, "all") {
            return Ok(Self::All);
        }
        text.parse().map(Self::One).map_err(|error| format!("{error}, all"))
    }
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A topic by name, number (T10) or prefix (RV), or `all` for each in turn [default: the seed picks]
    #[arg(long, short)]
    topic: Option<OneOrAll<TrainingTopic>>,
    /// Keep to the topics of preflop, flop, turn or river
    #[arg(long, short)]
    street: Option<Street>,
    /// beginner, intermediate, advanced, or `all` for each in turn
    #[arg(long, short, default_value = "beginner")]
    difficulty: OneOrAll<DifficultyLevel>,
    #[command(flatten)]
    seeds: SeedArgs,
    /// Deal only this branch key of the topic; `drill topics` lists them
    #[arg(long, short, value_name = "KEY", requires = "topic")]
    branch: Option<String>,
    /// sound deals fit the topic's rule; any-hand deals any hand and computes the answer; raw is the first
    /// shuffle, whose labels need not fit its cards
    #[arg(long, default_value_t)]
    dealing: Dealing,
    /// In JSON, nest each scenario beside its facts and grades
    #[arg(long)]
    facts: bool,
    /// In text, leave out the grades and reasons, for a worksheet
    #[arg(long)]
    hide_answers: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    fn topics(&self) -> Result<Vec<TrainingTopic>> {
        let mut topics = enabled_topics();
        topics.retain(|topic| self.street.is_none_or(|street| topic.street() == street));
        let Some(OneOrAll::One(topic)) = self.topic else { return Ok(topics) };
        ensure!(
            topics.contains(&topic),
            "{} is a {} topic; for this --street choose from: {}",
            topic.feature(),
            topic.street(),
            topics.iter().map(|topic| topic.feature()).collect::<Vec<_>>().join(", ")
        );
        Ok(vec![topic])
    }

    /// With `all`, the difficulties at which the branch is never dealt are skipped.
    fn difficulties(&self, topics: &[TrainingTopic], options: &DrillOptions) -> Result<Vec<DifficultyLevel>> {
        let asked = match self.difficulty {
            OneOrAll::One(level) => vec![level],
            OneOrAll::All => DifficultyLevel::ALL.to_vec(),
        };
        if self.branch.is_none() {
            return Ok(asked);
        }
        let &[topic] = topics else { bail!("--branch needs one --topic, since topics share key names") };
        let mut dealt = Vec::new();
        let mut refusal = None;
        for difficulty in asked {
            match generate_drill(TrainingRequest { topic, difficulty, rng_seed: Some(0) }, options) {
                Ok(_) => dealt.push(difficulty),
                Err(error) => refusal = Some(error),
            }
        }
        match refusal {
            Some(error) if dealt.is_empty() => Err(error.into()),
            _ => Ok(dealt),
        }
    }

    pub(crate) fn run(self) -> Result<()> {
        let topics = self.topics()?;
        let mut options = DrillOptions::default().dealing(self.dealing);
        if let Some(key) = &self.branch {
            options = options.branch(key);
        }
        let difficulties = self.difficulties(&topics, &options)?;
        let seeds = self.seeds.seeds()?;
        let mut output = self.output.list()?;
        let progress = output.progress(self.seeds.count);
        for seed in seeds {
            let picked = [Dice::new(seed ^ TOPIC_STREAM).pick(&topics)];
            let seed_topics = if self.topic.is_some() { &topics[..] } else { &picked };
            for &topic in seed_topics {
                for &difficulty in &difficulties {
                    let request = TrainingRequest { topic, difficulty, rng_seed: Some(seed) };
                    let drill = generate_drill(request, &options)?;
                    let text = || views::exercise::whole(&drill.clone().into(), self.hide_answers);
                    if self.facts { output.item(&drill, text) } else { output.item(&drill.scenario, text) }?;
                }
            }
            progress.inc(1);
        }
        output.finish()
    }
}
