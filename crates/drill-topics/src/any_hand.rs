//! Any-hand dealing: a situation first, and then any hand that can be taught there. This is not a stable API.
//!
//! The low bits of a seed pick the situation, which four seeds in a row share. The whole seed picks the hand.

mod all_in;
mod glossary;
mod key;
mod kind;
mod pool;
mod preflop;
mod scenario;
mod situation;
mod skills;
mod solved;

use drill_core::{Dice, Street, TrainingRequest, TrainingTopic, entropy_seed, find_by_name};
use drill_preflop::{ChartBook, RangeSheet};
use drill_spots::{Source, Strategy};

use self::key::Key;
use self::pool::{Candidate, Pool};
use self::situation::Situation;
use crate::assembly::{assemble, own_stream, scenario_id};
use crate::topics::driver;
use crate::{BranchInfo, Dealing, Drill, DrillOptions, Error};

/// Seeds in a row that share a situation, and so a solve.
pub const SEEDS_PER_SITUATION: u64 = 4;
/// The bits of a seed above these change only the hand.
const SITUATION_BITS: u32 = 20;
/// Deals to try for one situation that tests the cards.
const MOST_ATTEMPTS: u64 = 256;
/// Situations to try for one that has a key, and hands to try there.
const MOST_SITUATIONS: u64 = 300;
const MOST_HANDS: u32 = 2000;
/// A search for a key adds up to this much to the high bits of its seed.
const WIDEST_STEP: u64 = 1 << 16;

/// A drill, with what a trainer shows beside it.
#[derive(Clone, Debug)]
pub struct Explained {
    /// The drill.
    pub drill: Drill,
    /// Where the solver answers, how hero's whole range plays.
    pub strategy: Option<Strategy>,
    /// Before the flop, hero's range and then an opponent's.
    pub sheets: Vec<RangeSheet>,
    /// Where the solver answers, the game and the line.
    pub source: Option<Source>,
}

pub(crate) fn catalogue(topic: TrainingTopic) -> Result<Vec<BranchInfo>, Error> {
    driver(topic).ok_or(Error::TopicDisabled(topic))?;
    if !is_computed(topic) {
        return crate::catalogue(topic);
    }
    let info = |skill: &skills::Skill| BranchInfo {
        key: skill.key.name(),
        difficulties: skill.levels.all().to_vec(),
        left_out: skill.levels.why_not_all(),
        title: skill.key.title(),
    };
    Ok(skills::of(topic).iter().map(info).collect())
}

/// Whether a topic's answer is computed. Otherwise it is the topic's rule.
pub fn is_computed(topic: TrainingTopic) -> bool {
    topic != TrainingTopic::MultiwayPot
}

/// Whether a topic's drill costs a solve.
pub fn needs_a_solve(topic: TrainingTopic) -> bool {
    topic == TrainingTopic::ICMAndTournamentDecision || topic.street() > Street::Flop
}

fn situation_number(seed: u64) -> u64 {
    seed % (1 << SITUATION_BITS) / SEEDS_PER_SITUATION
}

/// Another seed of the same situation.
pub fn seed_beside(seed: u64, dice: &mut Dice) -> u64 {
    seed.wrapping_add(dice.between_u64(1, WIDEST_STEP) << SITUATION_BITS)
}

/// The first deal for this seed in which no answer is right with every hand.
fn testing_situation<'a>(
    request: TrainingRequest,
    seed: u64,
    book: &'a ChartBook,
    is_dealt: impl Fn(Key) -> bool,
) -> Result<(Box<dyn Situation + 'a>, Pool), Error> {
    for attempt in 0..MOST_ATTEMPTS {
        // A player's own charts may have no decision that tests the cards.
        let book = if attempt < MOST_ATTEMPTS / 2 { book } else { ChartBook::builtin() };
        let Some(situation) = situation::deal(request.topic, situation_number(seed), attempt, book)? else {
            continue;
        };
        let mut candidates = situation.candidates();
        candidates.retain(|candidate| candidate.suits(request.difficulty) && is_dealt(candidate.key));
        if let Some(pool) = Pool::new(candidates) {
            return Ok((situation, pool));
        }
    }
    Err(Error::SearchExhausted { key: request.topic.feature() })
}

/// The scenario's ID, and its hand.
fn draw(request: TrainingRequest, seed: u64, pool: &Pool) -> (String, &Candidate) {
    let dice = &mut Dice::new(seed);
    let id = scenario_id(request.topic, dice);
    (id, pool.pick(request.difficulty, &mut own_stream(dice, request)))
}

fn dealable_key(request: TrainingRequest, name: &str) -> Result<Key, Error> {
    let skills = skills::of(request.topic);
    let skill =
        find_by_name("branch key", name, &skills, |skill| skill.key.name()).map_err(Error::UnknownBranch)?;
    match skill.levels.why_not_all().filter(|_| !skill.levels.all().contains(&request.difficulty)) {
        Some(reason) => {
            Err(Error::BranchLeftOut { key: skill.key.name(), difficulty: request.difficulty, reason })
        }
        None => Ok(skill.key),
    }
}

/// The topic's sound deal, for a topic whose answer nothing computes.
fn by_rule(request: TrainingRequest, branch: Option<&str>) -> Result<Explained, Error> {
    let options = DrillOptions { dealing: Dealing::AnyHand, branch: branch.map(str::to_owned) };
    let mut drill = assemble(request, &options, &[])?.into_drill(request.difficulty, &options);
    let note = "This answer follows a rule of thumb, since the solver plays only pots with two players.";
    drill.facts.notes.push(note.to_owned());
    Ok(Explained { drill, strategy: None, sheets: Vec::new(), source: None })
}

/// Deals a drill, of this key if one is named. The preflop topics go by the book's charts.
///
/// # Errors
/// As [`crate::generate_drill`].
pub fn deal(request: TrainingRequest, branch: Option<&str>, book: &ChartBook) -> Result<Explained, Error> {
    driver(request.topic).ok_or(Error::TopicDisabled(request.topic))?;
    if !is_computed(request.topic) {
        return by_rule(request, branch);
    }
    let skills = skills::of(request.topic);
    let wanted = branch.map(|name| dealable_key(request, name)).transpose()?;
    let is_dealt =
        |key| skills.iter().any(|it| it.key == key && it.levels.all().contains(&request.difficulty));

    let first_seed = request.rng_seed.unwrap_or_else(entropy_seed);
    let steps = &mut Dice::new(!first_seed);
    for situations in 0..MOST_SITUATIONS {
        let start = first_seed.wrapping_add(situations * SEEDS_PER_SITUATION);
        let (situation, pool) = testing_situation(request, start, book, is_dealt)?;
        if wanted.is_some_and(|key| !pool.has(key)) {
            continue;
        }
        // Only the request's own seed is tried as it is, so that searches from nearby seeds find different hands.
        let others = (0..MOST_HANDS).map(|_| seed_beside(start, steps));
        for seed in (situations == 0).then_some(start).into_iter().chain(others) {
            let (id, candidate) = draw(request, seed, &pool);
            if wanted.is_none_or(|key| key == candidate.key) {
                let lesson = situation.lesson(candidate, request.difficulty)?;
                return Ok(scenario::assemble(request, seed, id, candidate, lesson));
            }
        }
    }
    Err(Error::SearchExhausted { key: wanted.map_or(request.topic.feature(), Key::name) })
}

/// Every key that a seed's situation could deal at this difficulty, whether or not the catalogue has it.
///
/// # Errors
/// When a solve fails.
#[cfg(feature = "audit")]
pub fn survey(
    topic: TrainingTopic,
    difficulty: drill_core::DifficultyLevel,
    seed: u64,
) -> Result<Vec<&'static str>, Error> {
    let request = TrainingRequest { topic, difficulty, rng_seed: Some(seed) };
    let (_, pool) = testing_situation(request, seed, ChartBook::builtin(), |_| true)?;
    Ok(Key::all().filter(|&key| pool.has(key)).map(Key::name).collect())
}
