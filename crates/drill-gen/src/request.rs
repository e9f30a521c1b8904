//! A request in which everything has a default.

use drill_core::{Dice, DifficultyLevel, Street, TrainingRequest, TrainingTopic, entropy_seed};

use crate::{Dealing, Drill, DrillOptions, Error, enabled_topics, generate_drill};

/// Keeps the choice of topic independent of the topic's own draws from the same seed.
const TOPIC_STREAM: u64 = 0x746f_7069_6373;

/// What to deal. The default is a sound drill for a beginner, of any topic in this build, from a fresh seed.
///
/// In JSON each field is optional, and an unknown one is refused. Names are those that the command line takes:
/// `{"topics": ["RV", "squeeze-play"], "difficulty": "advanced", "seed": "7"}`.
///
/// ```
/// # use drill_core::DifficultyLevel;
/// # use drill_gen::{Request, enabled_topics};
/// for topic in enabled_topics() {
///     let request = Request::new().topic(topic).difficulty(DifficultyLevel::Advanced).seed(7);
///     assert_eq!(request.deal()?, request.deal()?);
/// }
/// # Ok::<(), drill_gen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    /// `None` is every topic in this build.
    pub(crate) topics: Option<Vec<TrainingTopic>>,
    pub(crate) street: Option<Street>,
    pub(crate) difficulty: DifficultyLevel,
    pub(crate) options: DrillOptions,
    pub(crate) seed: Option<u64>,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            topics: None,
            street: None,
            difficulty: DifficultyLevel::Beginner,
            options: DrillOptions::default(),
            seed: None,
        }
    }
}

impl Request {
    pub fn new() -> Self {
        Self::default()
    }

    /// Deals this topic alone.
    pub fn topic(self, topic: TrainingTopic) -> Self {
        self.topics([topic])
    }

    /// Deals one of these topics, which the seed picks. Their order does not matter.
    pub fn topics(self, topics: impl IntoIterator<Item = TrainingTopic>) -> Self {
        Self { topics: Some(topics.into_iter().collect()), ..self }
    }

    /// Keeps to the topics of this street.
    pub fn street(self, street: Street) -> Self {
        Self { street: Some(street), ..self }
    }

    pub fn difficulty(self, difficulty: DifficultyLevel) -> Self {
        Self { difficulty, ..self }
    }

    pub fn dealing(self, dealing: Dealing) -> Self {
        Self { options: self.options.dealing(dealing), ..self }
    }

    /// Deals only this branch key, as [`DrillOptions::branch`] does. It needs one topic.
    pub fn branch(self, key: impl Into<String>) -> Self {
        Self { options: self.options.branch(key), ..self }
    }

    /// Deals from this seed. A learner who can guess the seed can deal the answer, so leave it out of a test.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// The topics that the seed picks from, in the order of [`TrainingTopic::ALL`].
    ///
    /// # Errors
    /// When there are none, when one is switched off, or when a branch is asked of several.
    pub fn candidates(&self) -> Result<Vec<TrainingTopic>, Error> {
        let enabled = enabled_topics();
        let mut topics = self.topics.clone().unwrap_or_else(|| enabled.clone());
        if let Some(&topic) = topics.iter().find(|topic| !enabled.contains(topic)) {
            return Err(Error::TopicDisabled(topic));
        }
        topics.sort_unstable();
        topics.dedup();
        topics.retain(|topic| self.street.is_none_or(|street| topic.street() == street));
        match topics.len() {
            0 => Err(Error::NoTopic { street: self.street }),
            2.. if self.options.branch.is_some() => Err(Error::BranchOfSeveralTopics),
            _ => Ok(topics),
        }
    }

    /// Deals one drill.
    ///
    /// # Errors
    /// When no topic fits the request, or as [`generate_drill`].
    pub fn deal(&self) -> Result<Drill, Error> {
        let seed = self.first_seed();
        self.deal_topic(pick_topic(&self.candidates()?, seed), seed)
    }

    pub(crate) fn first_seed(&self) -> u64 {
        self.seed.unwrap_or_else(entropy_seed)
    }

    pub(crate) fn deal_topic(&self, topic: TrainingTopic, seed: u64) -> Result<Drill, Error> {
        generate_drill(
            TrainingRequest { topic, difficulty: self.difficulty, rng_seed: Some(seed) },
            &self.options,
        )
    }
}

pub(crate) fn pick_topic(topics: &[TrainingTopic], seed: u64) -> TrainingTopic {
    Dice::new(seed ^ TOPIC_STREAM).pick(topics)
}
