//! A topic's sound drills, with the keys that may have no wrong answer left to a player who names them.

use drill_core::{DealError, DifficultyLevel, Drill, DrillSource, Skill, TrainingTopic};
use drill_gen::{RuleDrills, rule_drills};

use crate::Error;

/// The solver mixes all the options of the first, and the chart those of the second's deep hands.
const WITH_NO_WRONG_ANSWER: [(TrainingTopic, &str); 2] = [
    (TrainingTopic::BluffSpot, "OvercardBrick:HighSPR"),
    (TrainingTopic::PreflopDecision, "FacingOpen:trash:IP"),
];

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
        skills.retain(|skill| self.is_key_named || !WITH_NO_WRONG_ANSWER.contains(&(self.topic, &skill.key)));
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
