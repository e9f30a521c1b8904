//! The topics' sound drills, whose answers are rules.

use std::collections::HashSet;
use std::sync::LazyLock;

use drill_core::{DifficultyLevel, Grade, TrainingRequest, TrainingTopic};
use drill_gen::{BranchInfo, DrillOptions, catalogue, enabled_topics, generate_drill};

use crate::{Error, Exercise};

/// Deals of a key in which to look for a wrong answer.
const SAMPLES: u64 = 4;

pub(crate) fn deal(request: TrainingRequest) -> Result<Exercise, Error> {
    generate_drill(request, &DrillOptions::default()).map(Exercise::from).map_err(Error::invalid)
}

fn can_be_missed(topic: TrainingTopic, branch: &BranchInfo) -> bool {
    let options = DrillOptions::default().branch(branch.key);
    let has_a_mistake = |difficulty: DifficultyLevel, seed| {
        let drill = generate_drill(TrainingRequest { topic, difficulty, rng_seed: Some(seed) }, &options);
        drill.is_ok_and(|drill| drill.facts.options.iter().any(|option| option.grade == Grade::Mistake))
    };
    branch.difficulties.iter().all(|&level| (0..SAMPLES).any(|seed| has_a_mistake(level, seed)))
}

/// Whether a key's drills have a wrong answer. The others are dealt only to a player who names them.
pub(crate) fn has_a_wrong_answer(topic: TrainingTopic, key: &str) -> bool {
    static KEYS: LazyLock<HashSet<(TrainingTopic, &str)>> = LazyLock::new(|| {
        let of_topic = |topic| {
            let branches = catalogue(topic).unwrap_or_default().into_iter();
            branches.filter(move |branch| can_be_missed(topic, branch)).map(move |branch| (topic, branch.key))
        };
        enabled_topics().into_iter().flat_map(of_topic).collect()
    });
    let keys: &HashSet<(TrainingTopic, &str)> = &KEYS;
    keys.contains(&(topic, key))
}
