//! Where drills come from.

use crate::{DifficultyLevel, Drill, UnknownName, short_seed};

/// Seeds to try in the search for a skill. The rarest comes once in about a hundred.
const MOST_SEEDS: usize = 10_000;

/// Something that a source's drills test, and that a trainer schedules by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skill {
    /// What answers are stored under, such as `bubble:call`.
    pub key: String,
    /// The key in a player's words.
    pub title: String,
    /// Those at which it is dealt, from the easiest.
    pub difficulties: Vec<DifficultyLevel>,
    /// The end of the key, where that names the right play. Practising one such skill alone gives the answer away.
    pub play: Option<String>,
}

impl Skill {
    /// A skill that is dealt at every difficulty.
    pub fn new(key: impl Into<String>, title: impl Into<String>) -> Self {
        Self { key: key.into(), title: title.into(), difficulties: DifficultyLevel::ALL.to_vec(), play: None }
    }
}

/// Why a source has no drill.
#[derive(Debug, thiserror::Error)]
pub enum DealError {
    #[error(transparent)]
    UnknownKey(UnknownName),
    #[error("{key} is not dealt at {difficulty}: {reason}")]
    LeftOut { key: &'static str, difficulty: DifficultyLevel, reason: &'static str },
    /// A bounded search ran out.
    #[error("no deal was found for {0}; try another seed")]
    NotFound(&'static str),
    /// Anything else, such as a solve that failed.
    #[error(transparent)]
    Failed(Box<dyn std::error::Error + Send + Sync>),
}

impl DealError {
    /// From another error, or from a message.
    pub fn failed(cause: impl Into<Box<dyn std::error::Error + Send + Sync>>) -> Self {
        Self::Failed(cause.into())
    }
}

/// A kind of drill: a topic, solved spots, charts, push/fold, a study or a player's own mistakes.
pub trait DrillSource: Send + Sync {
    fn skills(&self) -> Vec<Skill>;

    /// Deals a drill of any skill. The same difficulty and seed give the same drill.
    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError>;

    /// Deals a fresh drill of the skill with this key. Its seed deals it again without the key, so that a link to it
    /// gives nothing away.
    fn deal_skill(&self, key: &str, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        let seeds = (0..MOST_SEEDS).map(|_| short_seed()).filter(|&seed| self.may_deal(key, seed));
        let mut drills = seeds.map(|seed| self.deal(difficulty, seed));
        let found = drills.find(|dealt| dealt.as_ref().map_or(true, |drill| drill.solution.key == key));
        found.unwrap_or(Err(DealError::NotFound("that skill")))
    }

    /// False for a seed that deals another skill. A source whose deals are slow should know without dealing.
    fn may_deal(&self, _key: &str, _seed: u64) -> bool {
        true
    }

    /// A key in a player's words. A source may know keys that are not among its skills.
    fn title(&self, key: &str) -> Option<String> {
        self.skills().into_iter().find(|skill| skill.key == key).map(|skill| skill.title)
    }
}
