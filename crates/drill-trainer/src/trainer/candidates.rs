//! What a player's filters and record leave to be practised next.

use drill_core::{DifficultyLevel, Street, TrainingTopic, same_name};
use drill_gen::Dealing;
use drill_gen::any_hand::is_computed;
use drill_preflop::ChartBook;

use super::Practice;
use crate::mistake_drills::MistakeKey;
use crate::rule_drills::has_a_wrong_answer;
use crate::schedule::Skill;
use crate::spot_skill::{ANY_SPOT, SpotSkill};
use crate::spots::Order;
use crate::store::Record;
use crate::subject::topic_keys;
use crate::topic_drills::TopicOrder;
use crate::{Error, Subject, Time};

pub(super) enum Deal {
    /// A sound drill, a chart or push/fold, which is dealt when it is asked for.
    Direct {
        key: String,
        difficulty: DifficultyLevel,
    },
    AnyHand(TopicOrder),
    Spot(Order),
    /// A mistake of the player's own.
    Own {
        seed: u64,
        difficulty: DifficultyLevel,
    },
}

/// Something that could be practised next.
pub(super) struct Candidate {
    pub(super) subject: Subject,
    /// `None` until it has been answered.
    pub(super) skill: Option<Skill>,
    pub(super) deal: Deal,
}

/// The orders of the candidates that have one, those due soonest first. New skills take turns by subject.
pub(super) fn upcoming<T>(candidates: &[Candidate], now: Time, order: impl Fn(&Deal) -> Option<T>) -> Vec<T> {
    let by_subject = candidates.chunk_by(|one, next| one.subject == next.subject);
    let mut ranked: Vec<_> = by_subject.flat_map(|group| group.iter().enumerate()).collect();
    ranked.sort_by_key(|&(place, candidate)| (candidate.skill.map_or(now, |skill| skill.due), place));
    ranked.into_iter().filter_map(|(_, candidate)| order(&candidate.deal)).collect()
}

/// Whether a key is the one that a player has named.
fn is_wanted(subject: Subject, key: &str, wanted: &str) -> bool {
    let has_parts = matches!(subject, Subject::Charts | Subject::PushFold);
    same_name(wanted, key) || has_parts && key.split(':').any(|part| same_name(wanted, part))
}

impl Practice {
    pub(super) fn allows(&self, subject: Subject) -> bool {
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
    pub(super) fn key_for(&self, subject: Subject) -> Option<&str> {
        let means_any = |key| matches!(subject, Subject::Solved(_)) && same_name(key, ANY_SPOT);
        self.key.as_deref().filter(|&key| !means_any(key))
    }

    pub(super) fn why_nothing_fits(&self) -> Error {
        let is_own = |subject: &Subject| matches!(subject, Subject::Mistakes(_));
        let wants_only_own = !self.subjects.is_empty() && self.subjects.iter().all(is_own);
        Error::invalid(match &self.key {
            Some(_) if wants_only_own => "that mistake is not among this profile's hands".to_owned(),
            None if wants_only_own => {
                "this profile's reviewed hands have no such mistake; add hands on the Hands screen".to_owned()
            }
            Some(key) if self.street.is_some() => {
                format!("none of the chosen topics has the skill {key:?} on that street")
            }
            Some(key) => format!("none of the chosen topics has the skill {key:?}"),
            None => "none of the chosen topics has a drill for that street and level".to_owned(),
        })
    }

    pub(super) fn why_no_spot_fits(&self) -> Error {
        let is_spot = |subject: &Subject| matches!(subject, Subject::Solved(_));
        Error::invalid(if !self.subjects.is_empty() && !self.subjects.iter().any(is_spot) {
            "a table size, seat, pot, stack or board applies only to solved spots, and none is among the chosen topics"
        } else if self.street == Some(Street::Preflop) {
            "a table size, seat, pot, stack or board applies only to solved spots, which start on the flop"
        } else if self.spot.board.is_some() && self.key.is_none() {
            "the board has too many cards for that street"
        } else {
            "no solved spot has that street and skill"
        })
    }
}

/// A player's filters and record, at one moment.
pub(super) struct Menu<'a> {
    pub(super) practice: &'a Practice,
    pub(super) record: &'a Record,
    pub(super) book: &'a ChartBook,
    pub(super) now: Time,
}

impl Menu<'_> {
    fn level(&self, subject: Subject) -> DifficultyLevel {
        self.practice.difficulty.unwrap_or(self.record.level(subject).difficulty())
    }

    /// `None` where the key is not wanted. One that is due, or asked for by name, comes at the nearest level that
    /// has it, if not at the player's.
    fn candidate(
        &self,
        subject: Subject,
        key: &str,
        dealt_at: &[DifficultyLevel],
        deal: impl FnOnce(DifficultyLevel) -> Deal,
    ) -> Option<Candidate> {
        let level = self.level(subject);
        let skill = self.record.skill(subject, key);
        let is_owed = self.practice.difficulty.is_none() && skill.is_some_and(|skill| skill.due <= self.now);
        let is_allowed = match self.practice.key_for(subject) {
            Some(wanted) => is_wanted(subject, key, wanted),
            None => is_owed || dealt_at.contains(&level),
        };
        let nearest = dealt_at.iter().copied().min_by_key(|&other| (other as u8).abs_diff(level as u8))?;
        is_allowed.then(|| Candidate { subject, skill, deal: deal(nearest) })
    }

    fn sound(&self, topic: TrainingTopic) -> Vec<Candidate> {
        let subject = Subject::Topic(topic);
        let is_offered = |key| self.practice.key.is_some() || has_a_wrong_answer(topic, key);
        let branches = topic_keys(topic, Dealing::Sound).filter(|branch| is_offered(branch.key));
        let candidates = branches.filter_map(|branch| {
            let deal = |difficulty| Deal::Direct { key: branch.key.to_owned(), difficulty };
            self.candidate(subject, branch.key, &branch.difficulties, deal)
        });
        candidates.collect()
    }

    fn any_hand(&self, topic: TrainingTopic) -> Vec<Candidate> {
        let candidates = topic_keys(topic, Dealing::AnyHand).filter_map(|branch| {
            let deal = |difficulty| Deal::AnyHand(TopicOrder { topic, key: branch.key, difficulty });
            self.candidate(Subject::Topic(topic), branch.key, &branch.difficulties, deal)
        });
        candidates.collect()
    }

    /// A named key chooses its own dealing, unless the player has named that too.
    fn of_topic(&self, topic: TrainingTopic) -> Vec<Candidate> {
        let is_sound = !is_computed(topic) || self.practice.dealing == Some(Dealing::Sound);
        let wanted = if is_sound { self.sound(topic) } else { self.any_hand(topic) };
        match wanted[..] {
            [] if self.practice.dealing.is_none() => self.sound(topic),
            [] if is_computed(topic) && self.practice.key.is_none() => self.any_hand(topic),
            _ => wanted,
        }
    }

    /// The sound drills of which one comes before a topic's others. There are none once it has an answer.
    pub(super) fn introductions(&self, subject: Subject) -> Vec<Candidate> {
        let is_left_open = self.practice.dealing.is_none() && self.practice.key.is_none();
        let is_new = self.record.skills(subject).next().is_none();
        match subject {
            Subject::Topic(topic) if is_computed(topic) && is_left_open && is_new => self.sound(topic),
            _ => Vec::new(),
        }
    }

    /// Every mistake that has been drilled, and the costliest that has not.
    fn own(&self, subject: Subject) -> Vec<Candidate> {
        let is_wanted = |key: &&str| self.practice.key.as_ref().is_none_or(|wanted| wanted == key);
        let keys = self.record.mistakes(subject.street()).filter(is_wanted);
        let (drilled, new): (Vec<_>, Vec<_>) =
            keys.map(|key| (key, self.record.skill(subject, key))).partition(|(_, skill)| skill.is_some());
        let candidates = drilled.into_iter().chain(new.into_iter().take(1)).filter_map(|(key, skill)| {
            let deal =
                Deal::Own { seed: MistakeKey::next_seed(key, skill)?, difficulty: self.level(subject) };
            Some(Candidate { subject, skill, deal })
        });
        candidates.collect()
    }

    pub(super) fn candidates(&self, subject: Subject) -> Vec<Candidate> {
        let filters = self.practice.spot;
        let spot = |street, difficulty, skill| Deal::Spot(Order { street, difficulty, skill, filters });
        match subject {
            Subject::Topic(topic) => self.of_topic(topic),
            Subject::Mistakes(_) => self.own(subject),
            // A chosen matchup has only some of the skills, so it deals whichever comes up.
            Subject::Solved(street) if !filters.is_empty() && self.practice.key_for(subject).is_none() => {
                vec![Candidate { subject, skill: None, deal: spot(street, self.level(subject), None) }]
            }
            _ => {
                let candidates = subject.keys(self.book, self.record).into_iter().filter_map(|dealt| {
                    self.candidate(subject, &dealt.key, &dealt.difficulties, |difficulty| match subject {
                        Subject::Solved(street) => spot(street, difficulty, SpotSkill::from_key(&dealt.key)),
                        _ => Deal::Direct { key: dealt.key.clone(), difficulty },
                    })
                });
                candidates.collect()
            }
        }
    }
}
