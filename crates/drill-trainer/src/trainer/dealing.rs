//! Chooses the next drill, and deals it.

use drill_core::{
    Dice, DifficultyLevel, Street, TrainingRequest, TrainingTopic, entropy_seed, same_name, short_seed,
};
use drill_gen::{DrillOptions, generate_drill};
use drill_preflop::{ChartBook, PushFoldSkill};

use super::Practice;
use super::charts::Dealers;
use crate::schedule::{self, Skill};
use crate::spot_skill::{ANY_SPOT, SpotSkill};
use crate::spots::Order;
use crate::store::Record;
use crate::{Error, Exercise, SpotFilters, Subject, Time};

/// The rarest key comes once in about a hundred seeds.
const MOST_SEEDS: usize = 10_000;
/// Seeds to try for a skill that the player has named, in a pot that the player has left open.
const MOST_SPOT_SEEDS: usize = 3;

enum Deal {
    /// Anything but a spot, which is dealt when it is asked for.
    Direct {
        key: String,
        difficulty: DifficultyLevel,
    },
    Spot(Order),
}

/// Something that could be practised next.
struct Candidate {
    subject: Subject,
    /// `None` until it has been answered.
    skill: Option<Skill>,
    deal: Deal,
}

impl Candidate {
    fn order(&self) -> Option<Order> {
        match self.deal {
            Deal::Spot(order) => Some(order),
            Deal::Direct { .. } => None,
        }
    }
}

/// What a candidate costs the player, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wait {
    Nothing,
    LaterStreet,
    Flop,
}

fn drill(topic: TrainingTopic, difficulty: DifficultyLevel, seed: u64) -> Result<Exercise, Error> {
    let request = TrainingRequest { topic, difficulty, rng_seed: Some(seed) };
    generate_drill(request, &DrillOptions::default()).map(Exercise::from).map_err(Error::invalid)
}

/// Whether a key is the one that a player has named.
fn is_wanted(subject: Subject, key: &str, wanted: &str) -> bool {
    let has_parts = matches!(subject, Subject::Charts | Subject::PushFold);
    same_name(wanted, key) || has_parts && key.split(':').any(|part| same_name(wanted, part))
}

impl Practice {
    fn allows(&self, subject: Subject) -> bool {
        let is_chosen = match self.subjects[..] {
            [] => self.spot.is_empty() || matches!(subject, Subject::Solved(_)),
            _ => self.subjects.contains(&subject),
        };
        let fits_the_board = match (subject, self.spot.board) {
            (Subject::Solved(street), Some(board)) => board.street() <= street,
            _ => true,
        };
        is_chosen && fits_the_board && self.street.is_none_or(|street| street == subject.street())
    }

    /// The one key that is wanted of a subject.
    fn key_for(&self, subject: Subject) -> Option<&str> {
        let means_any = |key| matches!(subject, Subject::Solved(_)) && same_name(key, ANY_SPOT);
        self.key.as_deref().filter(|&key| !means_any(key))
    }

    fn candidates(&self, subject: Subject, record: &Record, book: &ChartBook, now: Time) -> Vec<Candidate> {
        let level = self.difficulty.unwrap_or(record.level(subject).difficulty());
        let wanted_key = self.key_for(subject);
        let order = |street, skill| Order { street, difficulty: level, skill, filters: self.spot };
        // A chosen matchup has only some of the skills, so it deals whichever comes up.
        if let Subject::Solved(street) = subject
            && !self.spot.is_empty()
            && wanted_key.is_none()
        {
            return vec![Candidate { subject, skill: None, deal: Deal::Spot(order(street, None)) }];
        }
        let mut candidates = Vec::new();
        for dealt in subject.keys(book) {
            let skill = record.skill(subject, &dealt.key);
            let is_owed = self.difficulty.is_none() && skill.is_some_and(|skill| skill.due <= now);
            // A key that is due, or asked for by name, comes at the easiest level that has it, if not at this one.
            let difficulty = match wanted_key {
                Some(wanted) if !is_wanted(subject, &dealt.key, wanted) => continue,
                _ if dealt.difficulties.contains(&level) => level,
                None if !is_owed => continue,
                _ => dealt.difficulties[0],
            };
            let deal = match subject {
                Subject::Solved(street) => Deal::Spot(order(street, SpotSkill::from_key(&dealt.key))),
                _ => Deal::Direct { key: dealt.key, difficulty },
            };
            candidates.push(Candidate { subject, skill, deal });
        }
        candidates
    }

    fn why_no_spot_fits(&self) -> Error {
        let is_spot = |subject: &Subject| matches!(subject, Subject::Solved(_));
        Error::invalid(if !self.subjects.is_empty() && !self.subjects.iter().any(is_spot) {
            "a seat, pot, stack or board applies only to solved spots, and none is among the chosen topics"
        } else if self.street == Some(Street::Preflop) {
            "a seat, pot, stack or board applies only to solved spots, which start on the flop"
        } else if self.spot.board.is_some() && self.key.is_none() {
            "the board has too many cards for that street"
        } else {
            "no solved spot has that street and skill"
        })
    }
}

/// The spots among the candidates, those due soonest first. New skills take turns by street.
fn upcoming_spots(candidates: &[Candidate], now: Time) -> Vec<Order> {
    let by_subject = candidates.chunk_by(|one, next| one.subject == next.subject);
    let mut ranked: Vec<_> = by_subject.flat_map(|group| group.iter().enumerate()).collect();
    ranked.sort_by_key(|&(place, candidate)| (candidate.skill.map_or(now, |skill| skill.due), place));
    ranked.into_iter().filter_map(|(_, candidate)| candidate.order()).collect()
}

impl Dealers {
    pub(super) fn deal_seed(&self, practice: &Practice, seed: u64) -> Result<Exercise, Error> {
        let (&[subject], Some(difficulty)) = (&practice.subjects[..], practice.difficulty) else {
            return Err(Error::invalid("a seed needs one subject and a difficulty"));
        };
        if !practice.spot.is_empty() && !matches!(subject, Subject::Solved(_)) {
            return Err(practice.why_no_spot_fits());
        }
        self.deal(subject, difficulty, practice.spot, seed)
    }

    fn deal(
        &self,
        subject: Subject,
        difficulty: DifficultyLevel,
        filters: SpotFilters,
        seed: u64,
    ) -> Result<Exercise, Error> {
        match subject {
            Subject::Topic(topic) => drill(topic, difficulty, seed),
            Subject::Solved(street) => {
                self.spots.of_seed(&Order { street, difficulty, skill: None, filters }, seed)
            }
            Subject::Charts => Ok(self.book.drill(difficulty, seed).into()),
            Subject::PushFold => Ok(PushFoldSkill::of_seed(seed).drill(difficulty, seed).into()),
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
                _ => deal(seed)?.solution.key == key,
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
    ) -> Result<Exercise, Error> {
        let subjects = Subject::all().into_iter().filter(|&subject| practice.allows(subject));
        let candidates: Vec<_> =
            subjects.flat_map(|subject| practice.candidates(subject, record, &self.book, now)).collect();
        let upcoming = upcoming_spots(&candidates, now);
        if upcoming.is_empty() && !practice.spot.is_empty() {
            return Err(practice.why_no_spot_fits());
        }
        let chosen = self.choose(&candidates, &upcoming, now).ok_or_else(|| {
            Error::invalid(match &practice.key {
                Some(key) => format!("none of the chosen topics has the skill {key:?} on that street"),
                None => "none of the chosen topics has a drill for that street and level".to_owned(),
            })
        })?;
        let exercise = match &chosen.deal {
            Deal::Direct { key, difficulty } => self.deal_key(chosen.subject, key, *difficulty)?,
            Deal::Spot(order) => {
                self.deal_spot(*order, &upcoming, practice.key_for(chosen.subject).is_some())?
            }
        };
        self.spots.prepare(&upcoming);
        Ok(exercise)
    }

    /// The schedule's pick among the candidates that keep the player waiting least.
    fn choose<'a>(&self, candidates: &'a [Candidate], spots: &[Order], now: Time) -> Option<&'a Candidate> {
        let is_any_ready = spots.iter().any(|order| self.spots.is_ready(order));
        let wait = |candidate: &Candidate| match candidate.order() {
            None => Wait::Nothing,
            Some(order) if self.spots.is_ready(&order) => Wait::Nothing,
            // Were a chosen matchup passed over for topics, the player would never hear that it is impossible.
            Some(order) if !order.filters.is_empty() && !is_any_ready => Wait::Nothing,
            Some(order) if !self.spots.is_in_library(&order) => Wait::Flop,
            Some(order) if order.street > Street::Flop => Wait::LaterStreet,
            Some(_) => Wait::Nothing,
        };
        let waits: Vec<_> = candidates.iter().map(wait).collect();
        let least = waits.iter().min()?;
        let quickest = candidates.iter().zip(&waits).filter(|(_, wait)| *wait == least);
        let quickest: Vec<_> = quickest.map(|(candidate, _)| candidate).collect();
        let skills: Vec<_> = quickest.iter().map(|candidate| (candidate.subject, candidate.skill)).collect();
        schedule::pick(&skills, now, &mut Dice::new(entropy_seed())).map(|place| quickest[place])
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
