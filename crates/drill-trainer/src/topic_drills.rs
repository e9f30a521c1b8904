//! Deals the topics' any-hand drills, from those that have been prepared or when they are asked for.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use drill_core::{Dice, DifficultyLevel, TrainingRequest, TrainingTopic, entropy_seed, short_seed};
use drill_gen::any_hand::{self, SEEDS_PER_SITUATION, needs_a_solve, seed_beside};
use drill_preflop::ChartBook;

use crate::preparer::Preparer;
use crate::{Error, Exercise, lock};

/// The seeds that mean an any-hand drill where no dealing is named. A sound drill's seed is shorter, so that
/// subject, difficulty and seed are enough to deal either again.
pub(crate) const ANY_HAND_SEEDS: Range<u64> = 10_u64.pow(12)..10_u64.pow(13);

/// A drill that the trainer wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TopicOrder {
    pub(crate) topic: TrainingTopic,
    pub(crate) key: &'static str,
    pub(crate) difficulty: DifficultyLevel,
}

/// The play that an any-hand key ends with, such as `calls`.
pub(crate) fn play_of(key: &str) -> &str {
    key.rsplit_once(':').map_or(key, |(_, play)| play)
}

/// A solved situation, and the keys that it has been used for.
struct Solved {
    seed: u64,
    keys: Vec<&'static str>,
}

/// What the callers and the background thread share.
struct Shared {
    book: Arc<ChartBook>,
    latest: Mutex<HashMap<TrainingTopic, Solved>>,
}

impl Shared {
    fn deal(&self, request: TrainingRequest, key: Option<&str>) -> Result<Exercise, drill_gen::Error> {
        any_hand::deal(request, key, &self.book).map(Exercise::from)
    }

    /// A few different keys in a row share a solve.
    fn deal_order(&self, &TopicOrder { topic, key, difficulty }: &TopicOrder) -> Result<Exercise, Error> {
        let has_room =
            |solved: &Solved| (solved.keys.len() as u64) < SEEDS_PER_SITUATION && !solved.keys.contains(&key);
        let latest = lock(&self.latest).remove(&topic).filter(has_room);
        let (seed, mut keys) = match latest {
            Some(solved) => (seed_beside(solved.seed, &mut Dice::new(entropy_seed())), solved.keys),
            None => (ANY_HAND_SEEDS.start + short_seed(), Vec::new()),
        };
        let request = TrainingRequest { topic, difficulty, rng_seed: Some(seed) };
        let dealt = match self.deal(request, Some(key)) {
            // A player's own charts may have no such hand.
            Err(drill_gen::Error::SearchExhausted { .. }) => self.deal(request, None),
            dealt => dealt,
        };
        let exercise = dealt.map_err(Error::invalid)?;
        if needs_a_solve(topic) {
            keys.push(key);
            lock(&self.latest).insert(topic, Solved { seed: exercise.question.seed, keys });
        }
        Ok(exercise)
    }
}

pub(crate) struct TopicDrills {
    shared: Arc<Shared>,
    pub(crate) prepared: Preparer<TopicOrder>,
    /// Callers solve one at a time, which bounds the memory in use.
    solving: Mutex<()>,
}

impl TopicDrills {
    pub(crate) fn new(book: Arc<ChartBook>) -> Self {
        let shared = Arc::new(Shared { book, latest: Mutex::default() });
        let in_background = Arc::clone(&shared);
        let prepared = Preparer::new(move |order| in_background.deal_order(order).ok());
        Self { shared, prepared, solving: Mutex::default() }
    }

    pub(crate) fn of_seed(&self, request: TrainingRequest) -> Result<Exercise, Error> {
        let _turn = needs_a_solve(request.topic).then(|| lock(&self.solving));
        self.shared.deal(request, None).map_err(Error::invalid)
    }

    pub(crate) fn take(&self, order: &TopicOrder) -> Result<Exercise, Error> {
        if let Some(exercise) = self.prepared.take(order).or_else(|| self.prepared.wait_for(order)) {
            return Ok(exercise);
        }
        let _turn = needs_a_solve(order.topic).then(|| lock(&self.solving));
        self.shared.deal_order(order)
    }

    /// The same skill at another difficulty, where that is ready.
    pub(crate) fn stand_in(&self, order: &TopicOrder) -> Option<TopicOrder> {
        let mut levels = DifficultyLevel::ALL.map(|difficulty| TopicOrder { difficulty, ..*order });
        levels.sort_by_key(|other| (other.difficulty as u8).abs_diff(order.difficulty as u8));
        levels.into_iter().find(|other| self.prepared.is_ready(other))
    }
}
