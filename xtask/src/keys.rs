//! Counts how often each any-hand key can be dealt.

use std::collections::BTreeMap;

use anyhow::Result;
use drill_gen::{DifficultyLevel, TrainingTopic, enabled_topics};
use drill_spots::SEEDS_PER_SITUATION;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Situations for each topic
    #[arg(long, default_value_t = 50)]
    situations: u64,
    /// Keep to these topics
    #[arg(long, value_delimiter = ',')]
    topic: Vec<TrainingTopic>,
}

impl Args {
    /// A row for each key, with the percent of situations that have it at each difficulty. A star marks
    /// those at which the catalogue lists it.
    fn print(&self, topic: TrainingTopic) -> Result<()> {
        let drills = crate::any_hand_drills(topic);
        let listed = drills.catalogue();
        let mut counts: BTreeMap<_, BTreeMap<_, u64>> =
            listed.iter().map(|it| (it.key, BTreeMap::new())).collect();
        for situation in 0..self.situations {
            for difficulty in DifficultyLevel::ALL {
                for key in drills.survey(difficulty, situation * SEEDS_PER_SITUATION)? {
                    *counts.entry(key).or_default().entry(difficulty).or_default() += 1;
                }
            }
        }
        for (key, counts) in counts {
            let cell = |difficulty| {
                let percent = 100 * counts.get(&difficulty).unwrap_or(&0) / self.situations;
                let is_listed =
                    listed.iter().any(|it| it.key == key && it.difficulties.contains(&difficulty));
                format!("{percent:>4}{}", if is_listed { '*' } else { ' ' })
            };
            println!("{:<30}{key:<32}{}", topic.feature(), DifficultyLevel::ALL.map(cell).concat());
        }
        Ok(())
    }

    pub(crate) fn run(self) -> Result<()> {
        let is_chosen = |topic: &TrainingTopic| self.topic.is_empty() || self.topic.contains(topic);
        enabled_topics().into_iter().filter(is_chosen).try_for_each(|topic| self.print(topic))
    }
}
