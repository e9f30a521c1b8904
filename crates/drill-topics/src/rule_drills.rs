//! One topic's drills, whose answers are its rules.

use drill_core::{
    BranchInfo, Card, DealError, Dice, DifficultyLevel, Drill, DrillSource, Skill, TrainingRequest,
    TrainingTopic,
};

use crate::assembly::RuleDeal;
use crate::driver::Driver;
use crate::sound::Wanted;
use crate::topic_charts::TopicCharts;
use crate::topics::driver;

/// One topic's drills, whose answers are its rules. As a [`DrillSource`] it deals sound ones.
#[derive(Clone, Copy)]
pub struct RuleDrills {
    topic: TrainingTopic,
    driver: &'static dyn Driver,
    pub(crate) charts: &'static TopicCharts,
    needs_a_wrong_choice: bool,
}

impl RuleDrills {
    /// `None` where the topic's feature is off.
    pub fn new(topic: TrainingTopic, charts: &'static TopicCharts) -> Option<Self> {
        Some(Self { topic, driver: driver(topic)?, charts, needs_a_wrong_choice: true })
    }

    /// The same with the rule's own options alone, of which none need be a mistake. A stored ticket may stand for such a deal.
    #[must_use]
    pub fn with_the_rules_own_options(self) -> Self {
        Self { needs_a_wrong_choice: false, ..self }
    }

    /// Every row of the topic's decision table, dealt or not.
    pub fn catalogue(&self) -> Vec<BranchInfo> {
        self.driver.catalogue()
    }

    fn request(&self, difficulty: DifficultyLevel, seed: u64) -> TrainingRequest {
        TrainingRequest { topic: self.topic, difficulty, rng_seed: Some(seed) }
    }

    /// The first shuffle, whatever it brings.
    pub fn deal_raw(&self, difficulty: DifficultyLevel, seed: u64) -> RuleDeal {
        let request = self.request(difficulty, seed);
        let dice = &mut Dice::new(seed);
        let scenario_id = request.scenario_id(dice);
        RuleDeal { dealt: self.driver.deal_raw(dice, difficulty), request, seed, scenario_id }
    }

    /// Cards that bear out the branch with this key, or any branch. `board` fixes the first board cards.
    pub fn deal_sound(
        &self,
        difficulty: DifficultyLevel,
        seed: u64,
        key: Option<&str>,
        board: &[Card],
    ) -> Result<RuleDeal, DealError> {
        let request = self.request(difficulty, seed);
        let dice = &mut Dice::new(seed);
        let scenario_id = request.scenario_id(dice);
        let wanted =
            Wanted { level: difficulty, key, board, needs_a_wrong_choice: self.needs_a_wrong_choice };
        let dealt = self.driver.deal_sound(&mut request.own_stream(dice), wanted, self.charts)?;
        Ok(RuleDeal { dealt, request, seed, scenario_id })
    }
}

impl DrillSource for RuleDrills {
    fn skills(&self) -> Vec<Skill> {
        let dealt = self.catalogue().into_iter().filter(|branch| !branch.difficulties.is_empty());
        dealt.map(Skill::from).collect()
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        let (drill, _) = self.deal_sound(difficulty, seed, None, &[])?.into_drill();
        Ok(drill)
    }

    fn title(&self, key: &str) -> Option<String> {
        self.catalogue().into_iter().find(|branch| branch.key == key).map(|branch| branch.title)
    }
}
