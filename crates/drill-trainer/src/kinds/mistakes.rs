//! The drills that a player's own mistakes become: that decision, and then its spot with other hands.

use std::sync::{Arc, Mutex};

use drill_core::{DealError, DifficultyLevel, Drill, DrillSource, Skill, Street};
use drill_play::{Permits, Stop, lock};
use drill_review::MistakeKey;
use drill_store::{ProfileName, SkillRecord, Store};

use crate::Error;
use crate::hands::Judge;
use crate::kind::{Audience, Heading, Kind, Offer, Offers, Supplies};

pub(super) const KIND: Kind = Kind { audience: Audience::HandOwners, ..Kind::new("mistake", subjects, open) };

fn subjects() -> Vec<Heading> {
    Street::ALL
        .map(|street| Heading::new(MistakeKey::subject(street), format!("My {street} mistakes"), street))
        .into()
}

/// One profile's mistakes on one street.
struct Mistakes {
    /// The costliest first, each with how it has fared as a drill.
    keys: Vec<(String, Option<SkillRecord>)>,
    profile: ProfileName,
    store: Arc<Mutex<Store>>,
    judge: Judge,
    solving: Arc<Permits>,
}

fn open(supplies: &Supplies) -> Offers {
    let store = Arc::clone(&supplies.store);
    let judge = supplies.judge.clone();
    let solving = Arc::clone(&supplies.solving);
    Box::new(move |subject, wishes| {
        let keys = wishes.record.mistakes(subject.street);
        let keys: Vec<_> =
            keys.map(|key| (key.to_owned(), wishes.record.skill(&subject.name, key))).collect();
        // Of those that have not been drilled, only the costliest is due.
        let held_back =
            keys.iter().filter(|(_, record)| record.is_none()).skip(1).map(|(key, _)| key.clone()).collect();
        let mistakes = Mistakes {
            keys,
            profile: wishes.profile.clone(),
            store: Arc::clone(&store),
            judge: judge.clone(),
            solving: Arc::clone(&solving),
        };
        Ok(vec![Offer { held_back, ..Offer::new(Arc::new(mistakes)) }])
    })
}

impl Mistakes {
    fn drill(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, Error> {
        let stored = lock(&self.store).hand_of(&self.profile, MistakeKey::of_seed(seed))?;
        let stop = Stop::default();
        let reviewer = self.judge.stopped_by(Arc::clone(&stop)).reviewer_of(&stored)?;
        let hand = stored.read()?;
        let drill = self.solving.solve(&stop, || Ok(reviewer.mistake_drill(&hand, difficulty, seed)?))?;
        drill.ok_or_else(|| Error::invalid("that decision has no grade with the charts in use"))
    }
}

impl DrillSource for Mistakes {
    fn skills(&self) -> Vec<Skill> {
        self.keys.iter().map(|(key, _)| Skill::new(key, MistakeKey::title(key))).collect()
    }

    fn deal(&self, difficulty: DifficultyLevel, seed: u64) -> Result<Drill, DealError> {
        self.drill(difficulty, seed).map_err(DealError::failed)
    }

    fn deal_skill(&self, key: &str, difficulty: DifficultyLevel) -> Result<Drill, DealError> {
        let record = self.keys.iter().find(|(other, _)| other == key).and_then(|(_, record)| *record);
        let is_mended = record.is_some_and(|record| record.score.answers > record.score.mistakes);
        self.deal(
            difficulty,
            MistakeKey::next_seed(key, is_mended).ok_or(DealError::NotFound("that mistake"))?,
        )
    }

    fn title(&self, key: &str) -> Option<String> {
        Some(MistakeKey::title(key))
    }
}
