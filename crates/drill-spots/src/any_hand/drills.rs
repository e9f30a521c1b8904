//! One topic's any-hand drills.
//!
//! The low bits of a seed pick the situation, which four seeds in a row share. The whole seed picks the hand.

use std::sync::{Arc, Mutex, PoisonError};

use drill_core::{
    BranchInfo, DealError, Dice, DifficultyLevel, Drill, DrillSource, Skill, Street, TrainingRequest,
    TrainingTopic, entropy_seed, find_by_name, short_seed,
};

use super::dealer::{AnyHandDealer, MOST_ATTEMPTS};
use super::glossary::ease;
use super::key::Key;
use super::pool::Pool;
use super::situation::TopicSituation;
use super::skills::{self, ListedKey};
use crate::Source;

/// Seeds in a row that share a situation, and so a solve.
pub const SEEDS_PER_SITUATION: u64 = 4;
/// The bits of a seed above these change only the hand.
const SITUATION_BITS: u32 = 20;
/// Situations to try for one that has a key, and hands to try there.
const MOST_SITUATIONS: u64 = 300;
const MOST_HANDS: u32 = 2000;
/// A search for a key adds up to this much to the high bits of its seed.
const WIDEST_STEP: u64 = 1 << 16;

/// Whether a topic's drill costs a solve.
pub fn needs_a_solve(topic: TrainingTopic) -> bool {
    topic == TrainingTopic::ICMAndTournamentDecision || topic.street() > Street::Flop
}

/// Whether a topic's drills are dealt at the depth of the dealer's book.
pub fn takes_a_depth(topic: TrainingTopic) -> bool {
    topic != TrainingTopic::ICMAndTournamentDecision && topic.street() == Street::Preflop
}

/// Another seed of the same situation.
fn seed_beside(seed: u64, dice: &mut Dice) -> u64 {
    seed.wrapping_add(dice.between_u64(1, WIDEST_STEP) << SITUATION_BITS)
}

/// A drill, with what it takes to check it.
#[derive(Clone, Debug)]
pub struct DealtHand {
    pub drill: Drill,
    /// Where the solver answers, the game and the line.
    pub source: Option<Source>,
}

/// A solved situation, and the keys that it has been used for.
struct Used {
    seed: u64,
    keys: Vec<String>,
}

pub struct AnyHandDrills {
    dealer: Arc<AnyHandDealer>,
    topic: TrainingTopic,
    keys: Vec<ListedKey>,
    latest: Mutex<Option<Used>>,
}

impl AnyHandDealer {
    pub fn drills(self: &Arc<Self>, topic: TrainingTopic) -> AnyHandDrills {
        let keys = skills::of(topic, self.is_solved());
        AnyHandDrills { dealer: Arc::clone(self), topic, keys, latest: Mutex::default() }
    }
}

impl AnyHandDrills {
    pub fn catalogue(&self) -> Vec<BranchInfo> {
        let info = |listed: &ListedKey| BranchInfo {
            key: listed.key.name(),
            difficulties: listed.levels.all().to_vec(),
            left_out: listed.levels.why_not_all(),
            title: listed.key.title(),
        };
        self.keys.iter().map(info).collect()
    }

    fn dealable_key(&self, name: &str, difficulty: DifficultyLevel) -> Result<Key, DealError> {
        let ListedKey { key, levels } = find_by_name("branch key", name, &self.keys, |it| it.key.name())
            .map_err(DealError::UnknownKey)?;
        match levels.why_not_all().filter(|_| !levels.all().contains(&difficulty)) {
            Some(reason) => Err(DealError::LeftOut { key: key.name(), difficulty, reason }),
            None => Ok(key),
        }
    }

    /// The first deal for this seed in which no answer is right with every hand.
    fn testing_situation(
        &self,
        difficulty: DifficultyLevel,
        seed: u64,
        is_dealt: impl Fn(Key) -> bool,
    ) -> Result<(Box<dyn TopicSituation + '_>, Pool), DealError> {
        let number = seed % (1 << SITUATION_BITS) / SEEDS_PER_SITUATION;
        for attempt in 0..MOST_ATTEMPTS {
            let Some(situation) = self.dealer.situation(self.topic, number, attempt)? else { continue };
            let mut candidates = situation.candidates();
            candidates.retain(|candidate| candidate.suits(difficulty) && is_dealt(candidate.key));
            if let Some(pool) = Pool::new(candidates) {
                return Ok((situation, pool));
            }
        }
        Err(DealError::NotFound(self.topic.feature()))
    }

    /// The drill of a seed or, where a key is named, that of the first seed from there which deals the key.
    pub fn search(
        &self,
        difficulty: DifficultyLevel,
        first_seed: u64,
        key: Option<&str>,
    ) -> Result<DealtHand, DealError> {
        let request = TrainingRequest { topic: self.topic, difficulty, rng_seed: None };
        let wanted = key.map(|name| self.dealable_key(name, difficulty)).transpose()?;
        let is_dealt =
            |key| self.keys.iter().any(|it| it.key == key && it.levels.all().contains(&difficulty));
        let steps = &mut Dice::new(!first_seed);
        for situations in 0..MOST_SITUATIONS {
            let start = first_seed.wrapping_add(situations * SEEDS_PER_SITUATION);
            let (situation, pool) = self.testing_situation(difficulty, start, is_dealt)?;
            if wanted.is_some_and(|key| !pool.has(key)) {
                continue;
            }
            // Only the first seed is tried as it is, so that searches from nearby seeds find different hands.
            let others = (0..MOST_HANDS).map(|_| seed_beside(start, steps));
            for seed in (situations == 0).then_some(start).into_iter().chain(others) {
                let dice = &mut Dice::new(seed);
                // The first draw is the scenario's ID.
                dice.next_u32();
                let candidate = pool.pick(difficulty, &mut request.own_stream(dice));
                if wanted.is_none_or(|key| key == candidate.key) {
                    let mut drill =
                        situation.drill(candidate, difficulty)?.dealt(candidate.key.name(), difficulty, seed);
                    match difficulty {
                        DifficultyLevel::Beginner => ease(&mut drill),
                        _ => drill.question.hint.clear(),
                    }
                    return Ok(DealtHand { drill, source: situation.source() });
                }
            }
        }
        Err(DealError::NotFound(wanted.map_or(self.topic.feature(), Key::name)))
    }

    /// Every key that a seed's situation could deal at this difficulty, whether or not the catalogue has it.
    pub fn survey(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Vec<&'static str>, DealError> {
        let (_, pool) = self.testing_situation(difficulty, seed, |_| true)?;
        Ok(Key::all().filter(|&key| pool.has(key)).map(Key::name).collect())
    }
}

impl DrillSource for AnyHandDrills {
    fn skills(&self) -> Vec<Skill> {
        let skills = self.catalogue().into_iter().zip(&self.keys);
        skills
            .map(|(branch, listed)| Skill { play: Some(listed.key.play.to_string()), ..branch.into() })
            .collect()
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        Ok(self.search(difficulty, seed, None)?.drill)
    }

    /// A few different keys in a row share a solve.
    fn deal_skill(&self, key: &str, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let has_room = |used: &Used| {
            (used.keys.len() as u64) < SEEDS_PER_SITUATION && !used.keys.iter().any(|it| it == key)
        };
        let used = latest().take().filter(has_room);
        let (seed, mut keys) = match used {
            Some(used) => (seed_beside(used.seed, &mut Dice::new(entropy_seed())), used.keys),
            None => (short_seed(), Vec::new()),
        };
        let drill = match self.search(difficulty, seed, Some(key)) {
            // A player's own charts may have no such hand.
            Err(DealError::NotFound(_)) => self.deal(difficulty, seed)?,
            dealt => dealt?.drill,
        };
        if needs_a_solve(self.topic) {
            keys.push(key.to_owned());
            *latest() = Some(Used { seed: drill.seed, keys });
        }
        Ok(drill)
    }
}
