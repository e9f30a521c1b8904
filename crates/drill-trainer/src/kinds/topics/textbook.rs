//! A topic's sound drills, with those that have no wrong answer left to a player who names them.

use std::collections::HashSet;
use std::sync::LazyLock;

use drill_core::{BranchInfo, DealError, DifficultyLevel, Drill, DrillSource, Skill, TrainingTopic};
use drill_gen::{RuleDrills, enabled_topics, rule_drills};

use crate::Error;

/// Deals of a key in which to look for a wrong answer: to list the key, and then for one drill.
const SAMPLES: u64 = 4;
const MOST_DEALS: usize = 100;

fn can_be_missed(drills: RuleDrills, branch: &BranchInfo) -> bool {
    let has_a_mistake = |difficulty, seed| {
        drills
            .deal_sound(difficulty, seed, Some(branch.key), &[])
            .is_ok_and(|deal| deal.into_drill().0.has_a_mistake())
    };
    branch.difficulties.iter().all(|&level| (0..SAMPLES).any(|seed| has_a_mistake(level, seed)))
}

fn has_a_wrong_answer(topic: TrainingTopic, key: &str) -> bool {
    static KEYS: LazyLock<HashSet<(TrainingTopic, &str)>> = LazyLock::new(|| {
        let of_topic = |topic| {
            let drills = rule_drills(topic).expect("the topic is enabled");
            let branches = drills.catalogue().into_iter().filter(move |branch| can_be_missed(drills, branch));
            branches.map(move |branch| (topic, branch.key))
        };
        enabled_topics().into_iter().flat_map(of_topic).collect()
    });
    let keys: &HashSet<(TrainingTopic, &str)> = &KEYS;
    keys.contains(&(topic, key))
}

pub(super) struct Textbook {
    topic: TrainingTopic,
    drills: RuleDrills,
    is_key_named: bool,
}

impl Textbook {
    pub(super) fn new(topic: TrainingTopic, is_key_named: bool) -> Result<Self, Error> {
        Ok(Self { topic, drills: rule_drills(topic).map_err(Error::invalid)?, is_key_named })
    }
}

impl DrillSource for Textbook {
    fn skills(&self) -> Vec<Skill> {
        let mut skills = self.drills.skills();
        skills.retain(|skill| self.is_key_named || has_a_wrong_answer(self.topic, &skill.key));
        skills
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        self.drills.deal(difficulty, seed)
    }

    fn deal_skill(&self, key: &str, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        for _ in 0..MOST_DEALS {
            let drill = self.drills.deal_skill(key, difficulty)?;
            if drill.has_a_mistake() || !has_a_wrong_answer(self.topic, key) {
                return Ok(drill);
            }
        }
        Err(DealError::NotFound("that skill"))
    }

    fn title(&self, key: &str) -> Option<String> {
        self.drills.title(key)
    }
}
