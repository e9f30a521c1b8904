//! A topic's sound drills, with the key that has no wrong answer left to a player who names it.

use drill_core::{DealError, DifficultyLevel, Drill, DrillSource, Skill, TrainingTopic};
use drill_gen::{RuleDrills, rule_drills};

use crate::Error;

/// The solver mixes all of its options.
const WITH_NO_WRONG_ANSWER: (TrainingTopic, &str) = (TrainingTopic::BluffSpot, "OvercardBrick:HighSPR");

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
        skills.retain(|skill| self.is_key_named || (self.topic, skill.key.as_str()) != WITH_NO_WRONG_ANSWER);
        skills
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        self.drills.deal(difficulty, seed)
    }

    fn deal_skill(&self, key: &str, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        self.drills.deal_skill(key, difficulty)
    }

    fn title(&self, key: &str) -> Option<String> {
        self.drills.title(key)
    }
}
