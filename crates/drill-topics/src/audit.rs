//! Sound deals on a chosen flop, with all that a solver needs to check their answers.

use drill_core::{Card, DifficultyLevel, Drill, TrainingScenario};
use drill_eval::Range;

use crate::RuleDrills;

pub use crate::betting::{Opening, Round};
pub use crate::finding::Finding;

/// A drill, and how its hand reached the decision.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Story {
    pub drill: Drill,
    pub scenario: TrainingScenario,
    pub opening: Opening,
    /// The betting on the flop and then the turn, where they are over.
    pub rounds: &'static [Round],
    /// The hands with which hero reaches the flop.
    pub hero_range: Range,
    /// The hands with which villain reaches the flop.
    pub villain_range: Range,
    /// What each option's explanation says of villain's hands, in the order of the options.
    pub findings: Vec<Option<Finding>>,
}

impl RuleDrills {
    /// A sound deal of this branch key on this flop.
    ///
    /// `None` if a short search finds no such deal, if the key is not dealt, or if the topic is played before the flop.
    pub fn story_on(
        &self,
        difficulty: DifficultyLevel,
        seed: u64,
        key: &str,
        flop: &[Card],
    ) -> Option<Story> {
        let deal = self.deal_sound(difficulty, seed, Some(key), flop).ok()?;
        let betting = deal.dealt.scene.betting?;
        let ranges = self.charts.flop_ranges(&deal.dealt.scene)?;
        let findings = deal.reasons().map(|reason| reason.rationale.finding).collect();
        let (drill, scenario) = deal.into_drill();
        Some(Story {
            drill,
            scenario,
            findings,
            opening: betting.opening,
            rounds: betting.rounds,
            hero_range: ranges.hero.clone(),
            villain_range: ranges.villain.clone(),
        })
    }
}
