//! Chooses the next drill among the skills of every source, and deals it.

mod candidate;
mod plays;
mod preparer;
mod stock;

use std::sync::OnceLock;

use candidate::{Candidate, Order};
use drill_core::{DealError, Dealing, Dice, DifficultyLevel, entropy_seed, short_seed};
use drill_play::Exercise;
use drill_store::Time;
use preparer::Preparer;

use crate::kind::{Dealt, Offer, Offers, Part, Supplies, Wait, Wishes};
use crate::kinds::{KINDS, subject_of};
use crate::{Error, Practice, Subject, schedule};

const NO_SPOT: &str =
    "no spot worth teaching was found with those filters; try deeper stacks, a smaller pot or fewer filters";

/// Deals every kind of drill from one set of charts.
pub(crate) struct Dealers {
    pub(crate) supplies: Supplies,
    /// By kind. Each is opened when it is first needed.
    offers: Vec<OnceLock<Offers>>,
    /// Short solves have a thread of their own, so that they wait behind no flop.
    short_solves: Preparer,
    flop_solves: Preparer,
}

/// The view of a drill, with all that deals it again.
fn exercise(Dealt { drill, filters }: Dealt, subject: Subject, offer: &Offer) -> Exercise {
    let mut exercise = Exercise::of(drill, subject.name());
    exercise.question.dealing = offer.dealing;
    exercise.question.spot = Some(filters).filter(|filters| !filters.is_empty());
    if let Part::Introduction(note) = offer.part {
        exercise.solution.notes.push(note.to_owned());
    }
    exercise
}

impl Dealers {
    pub(crate) fn new(supplies: Supplies) -> Self {
        let offers = KINDS.iter().map(|_| OnceLock::new()).collect();
        Self { supplies, offers, short_solves: Preparer::default(), flop_solves: Preparer::default() }
    }

    pub(crate) fn offers(&self, subject: Subject, wishes: Wishes) -> Result<Vec<Offer>, Error> {
        let offers =
            self.offers[subject.place_of_kind()].get_or_init(|| (subject.rules().open)(&self.supplies));
        offers(subject.heading(), wishes)
    }

    pub(crate) fn deal(&self, practice: &Practice, wishes: Wishes, now: Time) -> Result<Exercise, Error> {
        match (&practice.setting, practice.seed, &practice.subjects[..], practice.difficulty) {
            (Some(setting), seed, _, difficulty) => {
                let subject = Subject::named(subject_of(setting)).expect("a setting has a subject");
                let level = difficulty.unwrap_or(wishes.record.level(subject.name()).difficulty());
                let wishes = Wishes { filters: Default::default(), ..wishes };
                let mut exercise = self.deal_seed(subject, wishes, level, seed.unwrap_or_else(short_seed))?;
                exercise.question.setting = Some(setting.clone());
                Ok(exercise)
            }
            (None, Some(_), [subject], Some(_))
                if !practice.spot.is_empty() && subject.filters_among(practice.spot) != practice.spot =>
            {
                Err(practice.why_no_spot_fits())
            }
            (None, Some(seed), &[subject], Some(difficulty)) => {
                self.deal_seed(subject, wishes, difficulty, seed)
            }
            (None, Some(_), ..) => Err(Error::invalid("a seed needs one subject and a difficulty")),
            (None, None, ..) => {
                let key = self.key_for_the_leak(practice, wishes)?;
                let practice = &Practice { key: key.or(practice.key.clone()), ..practice.clone() };
                self.deal_scheduled(practice, practice.wishes(wishes.profile, wishes.record), now)
            }
        }
    }

    fn deal_seed(
        &self,
        subject: Subject,
        wishes: Wishes,
        difficulty: DifficultyLevel,
        seed: u64,
    ) -> Result<Exercise, Error> {
        let offers =
            self.offers(subject, Wishes { dealing: wishes.dealing.or(Some(Dealing::Sound)), ..wishes })?;
        let drill = offers[0].source.deal(difficulty, seed)?;
        Ok(exercise(Dealt { drill, filters: wishes.filters }, subject, &offers[0]))
    }

    fn key_for_the_leak(&self, practice: &Practice, wishes: Wishes) -> Result<Option<String>, Error> {
        let (Some(leak), &[subject]) = (&practice.leak, &practice.subjects[..]) else {
            return Ok(practice.leak.clone());
        };
        let offers = self.offers(subject, Wishes { key: Some(leak), dealing: None, ..wishes })?;
        Ok(Some(plays::for_the_leak(leak, &offers[0].source.skills(), &mut Dice::new(entropy_seed()))))
    }

    fn deal_scheduled(&self, practice: &Practice, wishes: Wishes, now: Time) -> Result<Exercise, Error> {
        let subjects = Subject::every().filter(|&subject| practice.allows(subject));
        let offers =
            subjects.map(|it| Ok((it, self.offers(it, wishes)?))).collect::<Result<Vec<_>, Error>>()?;
        let mut candidates = Vec::new();
        let mut after_introductions = Vec::new();
        for (subject, offers) in &offers {
            let lists =
                offers.iter().map(|offer| Candidate::all(*subject, offer, practice, wishes.record, now));
            let mut lists = lists.filter(|list| !list.is_empty());
            let first = lists.next().unwrap_or_default();
            if first.first().is_some_and(|it| matches!(it.offer.part, Part::Introduction(_))) {
                after_introductions.extend(lists.next().unwrap_or_default());
            }
            candidates.extend(first);
        }
        let filtered: Vec<_> = candidates.iter().filter(|it| it.is_filtered()).collect();
        if filtered.is_empty() && !practice.spot.is_empty() {
            return Err(practice.why_no_spot_fits());
        }

        let dice = &mut Dice::new(entropy_seed());
        let chosen =
            self.choose(&candidates, practice, now, dice).ok_or_else(|| practice.why_nothing_fits())?;
        // Filters may leave one street with no spot, and another with some.
        let others =
            filtered.into_iter().filter(|&other| chosen.is_filtered() && !std::ptr::eq(other, chosen));
        let mut attempts = [chosen].into_iter().chain(others).map(|it| Ok((it, self.take(it, practice)?)));
        let (chosen, dealt) = match attempts.find(|attempt| !matches!(attempt, Err(DealError::NotFound(_)))) {
            None if chosen.subject.rules().takes_filters => return Err(Error::invalid(NO_SPOT)),
            found => found.ok_or_else(|| Error::invalid("no drill was found; ask again"))??,
        };

        let upcoming = plays::upcoming(candidates.iter().chain(&after_introductions), now, dice);
        for preparer in [&self.short_solves, &self.flop_solves] {
            preparer.prepare(upcoming.iter().filter(|order| std::ptr::eq(self.preparer(order), preparer)));
        }
        Ok(exercise(dealt, chosen.subject, chosen.offer))
    }

    fn preparer(&self, order: &Order) -> &Preparer {
        if order.source.cost() == Wait::FlopSolve { &self.flop_solves } else { &self.short_solves }
    }

    /// The order, or else the same at the nearest other level, where that is ready. The level moves with an
    /// answer, and the drills that were prepared before it bridge the gap.
    fn ready(&self, order: &Order, practice: &Practice) -> Option<Order> {
        let is_level_open = practice.difficulty.is_none() && order.source.cost() == Wait::ShortSolve;
        let levels =
            DifficultyLevel::ALL.into_iter().filter(|&level| is_level_open || level == order.difficulty);
        let ready = levels
            .map(|difficulty| Order { difficulty, ..order.clone() })
            .filter(|it| self.preparer(it).is_ready(it));
        ready.min_by_key(|other| (other.difficulty as u8).abs_diff(order.difficulty as u8))
    }

    fn wait(&self, candidate: &Candidate, practice: &Practice) -> Wait {
        let Some(order) = candidate.order() else { return Wait::Nothing };
        match self.ready(&order, practice) {
            Some(ready) if ready == order => Wait::Nothing,
            Some(_) => Wait::OtherLevel,
            None if self.preparer(&order).is_in_progress(&order) && order.has_no_shortcut() => {
                Wait::RestOfASolve
            }
            None => order.source.wait(&order.key),
        }
    }

    /// The schedule's pick among the candidates that keep the player waiting least.
    fn choose<'a>(
        &self,
        candidates: &'a [Candidate],
        practice: &Practice,
        now: Time,
        dice: &mut Dice,
    ) -> Option<&'a Candidate<'a>> {
        let is_ready =
            |it: &Candidate| it.order().is_some_and(|order| self.ready(&order, practice).is_some());
        let has_a_filtered_one_ready = candidates.iter().any(|it| it.is_filtered() && is_ready(it));
        // Were a chosen matchup passed over for topics, the player would never hear that it is impossible.
        let wait = |it: &Candidate| {
            if it.is_filtered() && !has_a_filtered_one_ready {
                Wait::Nothing
            } else {
                self.wait(it, practice)
            }
        };
        let waits: Vec<_> = candidates.iter().map(wait).collect();
        let least = waits.iter().min()?;
        let quickest = candidates.iter().zip(&waits).filter(|(_, wait)| *wait == least);
        let quickest: Vec<_> = quickest.map(|(candidate, _)| candidate).collect();
        let records: Vec<_> =
            quickest.iter().map(|candidate| (candidate.subject, candidate.record)).collect();
        Some(plays::mixed(quickest[schedule::pick(&records, now, dice)?], &quickest, now, dice))
    }

    fn take(&self, candidate: &Candidate, practice: &Practice) -> Result<Dealt, DealError> {
        let Some(order) = candidate.order() else {
            let drill = candidate.offer.source.deal_skill(&candidate.skill.key, candidate.difficulty)?;
            return Ok(Dealt { drill, filters: candidate.filters });
        };
        let preparer = self.preparer(&order);
        let ready = self.ready(&order, practice).and_then(|ready| preparer.take(&ready));
        let prepared = ready.or_else(|| order.has_no_shortcut().then(|| preparer.wait_for(&order)).flatten());
        prepared.map_or_else(|| order.source.hurry(&order.key, order.difficulty), Ok)
    }
}
