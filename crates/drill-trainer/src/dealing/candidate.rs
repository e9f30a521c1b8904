//! What a player's filters and record leave to be practised next.

use std::sync::Arc;

use drill_core::{DifficultyLevel, Skill, same_name};
use drill_spots::SpotFilters;
use drill_store::{Record, SkillRecord, Time};

use crate::kind::{Offer, SlowSource};
use crate::{Practice, Subject};

/// Something that could be practised next.
pub(super) struct Candidate<'a> {
    pub(super) subject: Subject,
    pub(super) offer: &'a Offer,
    pub(super) skill: Skill,
    pub(super) difficulty: DifficultyLevel,
    /// `None` until it has been answered.
    pub(super) record: Option<SkillRecord>,
    /// The player's, where the subject takes them.
    pub(super) filters: SpotFilters,
}

/// A drill that is wanted of a slow source.
#[derive(Clone)]
pub(super) struct Order {
    pub(super) source: Arc<dyn SlowSource>,
    pub(super) subject: Subject,
    pub(super) key: String,
    pub(super) difficulty: DifficultyLevel,
    pub(super) filters: SpotFilters,
}

/// Each request sets its sources up anew, so they are left out.
impl PartialEq for Order {
    fn eq(&self, other: &Self) -> bool {
        (self.subject, &self.key, self.difficulty, self.filters)
            == (other.subject, &other.key, other.difficulty, other.filters)
    }
}

impl Order {
    /// Whether dealing it now takes as long as dealing it ahead of time.
    pub(super) fn has_no_shortcut(&self) -> bool {
        self.source.wait(&self.key) == self.source.cost()
    }
}

/// Whether a key is the one that a player has named.
fn is_named(subject: Subject, key: &str, named: &str) -> bool {
    same_name(named, key)
        || subject.rules().has_key_parts && key.split(':').any(|part| same_name(named, part))
}

impl<'a> Candidate<'a> {
    /// A skill that is due, or asked for by name, comes at the nearest level that has it, if not at the player's.
    pub(super) fn all(
        subject: Subject,
        offer: &'a Offer,
        practice: &Practice,
        record: &Record,
        now: Time,
    ) -> Vec<Self> {
        let level = practice.difficulty.unwrap_or(record.level(subject.name()).difficulty());
        let filters = subject.filters_among(practice.spot);
        let candidate = |skill: Skill| {
            let record = record.skill(subject.name(), &skill.key);
            let is_owed = practice.difficulty.is_none() && record.is_some_and(|record| record.due <= now);
            let is_allowed = match &practice.key {
                Some(named) => is_named(subject, &skill.key, named),
                None => {
                    (is_owed || skill.difficulties.contains(&level)) && !offer.held_back.contains(&skill.key)
                }
            };
            let difficulty =
                *skill.difficulties.iter().min_by_key(|&&other| (other as u8).abs_diff(level as u8))?;
            is_allowed.then_some(Self { subject, offer, skill, difficulty, record, filters })
        };
        offer.source.skills().into_iter().filter_map(candidate).collect()
    }

    pub(super) fn is_filtered(&self) -> bool {
        !self.filters.is_empty()
    }

    /// `None` where its source is not slow.
    pub(super) fn order(&self) -> Option<Order> {
        let Self { subject, difficulty, filters, .. } = *self;
        Some(Order {
            source: self.offer.slow.clone()?,
            subject,
            key: self.skill.key.clone(),
            difficulty,
            filters,
        })
    }
}
