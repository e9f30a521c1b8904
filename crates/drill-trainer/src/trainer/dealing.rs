//! Chooses the next drill, and deals it.

use drill_core::{Dice, DifficultyLevel, Grade, Street, TrainingRequest, entropy_seed, short_seed};
use drill_gen::Dealing;
use drill_gen::any_hand::needs_a_solve;
use drill_preflop::PushFoldSkill;

use super::Practice;
use super::candidates::{Candidate, Deal, Menu, upcoming};
use super::charts::Dealers;
use super::plays;
use crate::rule_drills::{self, has_a_wrong_answer};
use crate::spots::Order;
use crate::store::Record;
use crate::topic_drills::{ANY_HAND_SEEDS, TopicOrder};
use crate::{Error, Exercise, SpotFilters, Subject, Time, schedule};

/// The rarest key comes once in about a hundred seeds.
const MOST_SEEDS: usize = 10_000;
/// Seeds to try for a skill that the player has named, in a pot that the player has left open.
const MOST_SPOT_SEEDS: usize = 3;

const INTRODUCTION: &str = "This drill introduces the topic with a hand that its rule of thumb fits. \
                            The next ones deal any hand, and work the answer out from the cards.";

const NO_SOUND_DRILL: &str =
    "This topic deals any hand even when you ask for textbook ones, since those have no wrong answer.";

/// What a candidate costs the player, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wait {
    Nothing,
    /// It is ready, but not at the player's level.
    OtherLevel,
    RestOfASolve,
    LaterStreet,
    Flop,
}

/// Deals a seed of the profile's own mistakes, which needs the database.
pub(super) trait DealOwn: FnOnce(DifficultyLevel, u64) -> Result<Exercise, Error> {}

impl<Deal: FnOnce(DifficultyLevel, u64) -> Result<Exercise, Error>> DealOwn for Deal {}

fn spot_order(deal: &Deal) -> Option<Order> {
    if let Deal::Spot(order) = *deal { Some(order) } else { None }
}

impl Dealers {
    pub(super) fn deal_seed(
        &self,
        practice: &Practice,
        seed: u64,
        deal_own: impl DealOwn,
    ) -> Result<Exercise, Error> {
        let (&[subject], Some(difficulty)) = (&practice.subjects[..], practice.difficulty) else {
            return Err(Error::invalid("a seed needs one subject and a difficulty"));
        };
        if !practice.spot.is_empty() && !matches!(subject, Subject::Solved(_)) {
            return Err(practice.why_no_spot_fits());
        }
        let is_any_hand =
            practice.dealing.map_or(ANY_HAND_SEEDS.contains(&seed), |it| it == Dealing::AnyHand);
        match subject {
            Subject::Topic(topic) if is_any_hand => {
                self.topics.of_seed(TrainingRequest { topic, difficulty, rng_seed: Some(seed) })
            }
            Subject::Mistakes(_) => deal_own(difficulty, seed),
            _ => self.deal(subject, difficulty, practice.spot, seed),
        }
    }

    /// A topic's drill is a sound one.
    fn deal(
        &self,
        subject: Subject,
        difficulty: DifficultyLevel,
        filters: SpotFilters,
        seed: u64,
    ) -> Result<Exercise, Error> {
        match subject {
            Subject::Topic(topic) => {
                rule_drills::deal(TrainingRequest { topic, difficulty, rng_seed: Some(seed) })
            }
            Subject::Solved(street) => {
                self.spots.of_seed(&Order { street, difficulty, skill: None, filters }, seed)
            }
            Subject::Charts => Ok(self.book.drill(difficulty, seed).into()),
            Subject::PushFold => Ok(PushFoldSkill::of_seed(seed).drill(difficulty, seed).into()),
            Subject::Mistakes(_) => Err(Error::UnknownHand),
            Subject::Study => Err(Error::invalid("a study deals its own drills, on the Study screen")),
        }
    }

    /// Seeks a seed that deals the key by itself, so that a link repeats the drill without naming it.
    fn deal_key(&self, subject: Subject, key: &str, difficulty: DifficultyLevel) -> Result<Exercise, Error> {
        let deal = |seed| self.deal(subject, difficulty, SpotFilters::default(), seed);
        for _ in 0..MOST_SEEDS {
            let seed = short_seed();
            let has_the_key = match subject {
                Subject::Charts => self.book.key_of_seed(seed) == key,
                Subject::PushFold => PushFoldSkill::of_seed(seed).key() == key,
                Subject::Topic(topic) => {
                    let solution = deal(seed)?.solution;
                    let can_be_missed = solution.options.iter().any(|option| option.grade == Grade::Mistake);
                    solution.key == key && (can_be_missed || !has_a_wrong_answer(topic, key))
                }
                Subject::Solved(_) | Subject::Mistakes(_) | Subject::Study => deal(seed)?.solution.key == key,
            };
            if has_the_key {
                return deal(seed);
            }
        }
        Err(Error::invalid("no drill was found; ask again"))
    }

    pub(super) fn deal_scheduled(
        &self,
        record: &Record,
        practice: &Practice,
        now: Time,
        deal_own: impl DealOwn,
    ) -> Result<Exercise, Error> {
        let menu = Menu { practice, record, book: &self.book, now };
        let subjects =
            || Subject::all().into_iter().chain(Subject::own()).filter(|&subject| practice.allows(subject));
        let mut candidates: Vec<_> = subjects().flat_map(|subject| menu.candidates(subject)).collect();
        let spots = upcoming(&candidates, now, spot_order);
        if spots.is_empty() && !practice.spot.is_empty() {
            return Err(practice.why_no_spot_fits());
        }
        let mut slow_topics = plays::upcoming_topics(&candidates, now, &mut Dice::new(entropy_seed()));
        slow_topics.retain(|order| needs_a_solve(order.topic));

        let introductions: Vec<_> = subjects().flat_map(|subject| menu.introductions(subject)).collect();
        let new_topics: Vec<_> = introductions.iter().map(|candidate| candidate.subject).collect();
        candidates.retain(|candidate| !new_topics.contains(&candidate.subject));
        candidates.extend(introductions);

        let chosen =
            self.choose(&candidates, practice, &spots, now).ok_or_else(|| practice.why_nothing_fits())?;
        let mut exercise = match &chosen.deal {
            Deal::Direct { key, difficulty } => self.deal_key(chosen.subject, key, *difficulty)?,
            Deal::Own { seed, difficulty } => deal_own(*difficulty, *seed)?,
            Deal::AnyHand(order) => self.topics.take(&self.stand_in(order, practice).unwrap_or(*order))?,
            Deal::Spot(order) => {
                self.deal_spot(*order, &spots, practice.key_for(chosen.subject).is_some())?
            }
        };
        if new_topics.contains(&chosen.subject) {
            exercise.solution.notes.push(INTRODUCTION.to_owned());
        }
        if practice.dealing == Some(Dealing::Sound) && matches!(chosen.deal, Deal::AnyHand(_)) {
            exercise.solution.notes.insert(0, NO_SOUND_DRILL.to_owned());
        }
        self.spots.prepared.prepare(&spots);
        self.topics.prepared.prepare(&slow_topics);
        Ok(exercise)
    }

    /// The level moves with an answer, and the drills that were prepared before it bridge the gap.
    fn stand_in(&self, order: &TopicOrder, practice: &Practice) -> Option<TopicOrder> {
        self.topics.stand_in(order).filter(|_| practice.difficulty.is_none())
    }

    fn wait(&self, deal: &Deal, practice: &Practice, is_any_spot_ready: bool) -> Wait {
        match deal {
            Deal::Direct { .. } | Deal::Own { .. } => Wait::Nothing,
            Deal::AnyHand(order) if !needs_a_solve(order.topic) => Wait::Nothing,
            Deal::AnyHand(order) if self.topics.prepared.is_ready(order) => Wait::Nothing,
            Deal::AnyHand(order) if self.stand_in(order, practice).is_some() => Wait::OtherLevel,
            Deal::AnyHand(order) if self.topics.prepared.is_in_progress(order) => Wait::RestOfASolve,
            Deal::AnyHand(_) => Wait::LaterStreet,
            Deal::Spot(order) if self.spots.prepared.is_ready(order) => Wait::Nothing,
            // Were a chosen matchup passed over for topics, the player would never hear that it is impossible.
            Deal::Spot(order) if !order.filters.is_empty() && !is_any_spot_ready => Wait::Nothing,
            Deal::Spot(order) if !self.spots.is_in_library(order) => Wait::Flop,
            Deal::Spot(order) if order.street > Street::Flop => Wait::LaterStreet,
            Deal::Spot(_) => Wait::Nothing,
        }
    }

    /// The schedule's pick among the candidates that keep the player waiting least.
    fn choose<'a>(
        &self,
        candidates: &'a [Candidate],
        practice: &Practice,
        spots: &[Order],
        now: Time,
    ) -> Option<&'a Candidate> {
        let is_any_spot_ready = spots.iter().any(|order| self.spots.prepared.is_ready(order));
        let waits: Vec<_> =
            candidates.iter().map(|it| self.wait(&it.deal, practice, is_any_spot_ready)).collect();
        let least = waits.iter().min()?;
        let quickest = candidates.iter().zip(&waits).filter(|(_, wait)| *wait == least);
        let quickest: Vec<_> = quickest.map(|(candidate, _)| candidate).collect();
        let skills: Vec<_> = quickest.iter().map(|candidate| (candidate.subject, candidate.skill)).collect();
        let dice = &mut Dice::new(entropy_seed());
        let chosen = quickest[schedule::pick(&skills, now, dice)?];
        Some(plays::mixed(chosen, &quickest, now, dice))
    }

    /// Where the search for an order finds nothing, any spot that the player has allowed stands in.
    fn deal_spot(&self, order: Order, allowed: &[Order], is_skill_named: bool) -> Result<Exercise, Error> {
        let mut attempts = vec![order];
        if !order.filters.is_empty() {
            attempts.extend(allowed.iter().filter(|&&other| other != order));
        } else {
            let again = if is_skill_named { order } else { Order { skill: None, ..order } };
            attempts.resize(MOST_SPOT_SEEDS, again);
        }
        for attempt in attempts {
            if let Some(exercise) = self.spots.take(&attempt)? {
                return Ok(exercise);
            }
        }
        Err(Error::invalid(
            "no spot worth teaching was found with those filters; try deeper stacks, a smaller pot or fewer filters",
        ))
    }
}
