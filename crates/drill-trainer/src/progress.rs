//! How a profile is doing.

use std::ops::Add;

use drill_core::{DifficultyLevel, Grade};
use serde::{Deserialize, Serialize};

use crate::store::Record;
use crate::{Subject, Time};

const MOST_LEAKS: usize = 5;

/// A count of answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// How many were given.
    pub answers: u32,
    /// How many were mistakes.
    pub mistakes: u32,
    /// Big blinds given up on solved spots.
    pub ev_lost: f64,
}

impl Score {
    pub(crate) fn of(grade: Grade, ev_lost: f32) -> Self {
        Self { answers: 1, mistakes: u32::from(grade == Grade::Mistake), ev_lost: ev_lost.into() }
    }

    /// The share that were best or acceptable, where there are any.
    pub fn accuracy(&self) -> Option<f32> {
        (self.answers > 0).then(|| 1.0 - self.mistakes as f32 / self.answers as f32)
    }
}

impl Add for Score {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            answers: self.answers + other.answers,
            mistakes: self.mistakes + other.mistakes,
            ev_lost: self.ev_lost + other.ev_lost,
        }
    }
}

/// A profile's results.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Every answer.
    pub total: Score,
    /// The skills that are due for review.
    pub due: usize,
    /// The last sixty days with an answer, oldest first.
    pub days: Vec<Day>,
    /// Every subject, practised or not.
    pub subjects: Vec<SubjectProgress>,
    /// The skills that go wrong most, worst first.
    pub leaks: Vec<Leak>,
}

/// One day's answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Day {
    /// Its start, in UTC.
    pub time: Time,
    /// Its answers.
    pub score: Score,
}

/// The results in one subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SubjectProgress {
    /// Which.
    pub subject: Subject,
    /// Its title.
    pub title: String,
    /// Its answers.
    pub score: Score,
    /// The difficulty that the trainer now picks.
    pub difficulty: DifficultyLevel,
    /// From 0 to 1: the mean chance of recall over its keys, each of which counts in full from three right answers.
    pub mastery: f32,
    /// The keys that have been answered.
    pub keys: Vec<KeyProgress>,
}

/// The results for one key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct KeyProgress {
    /// Which.
    pub key: String,
    /// Its answers.
    pub score: Score,
    /// When it is next due.
    pub due: Time,
}

/// A skill that keeps going wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Leak {
    /// Its subject.
    pub subject: Subject,
    /// That subject's title.
    pub title: String,
    /// Its key.
    pub key: String,
    /// Its answers.
    pub score: Score,
}

impl Progress {
    pub(crate) fn new(record: &Record, days: Vec<Day>, now: Time) -> Self {
        let of = |subject: Subject| {
            let keys = subject.keys();
            let skills = keys.iter().filter_map(|(key, _)| Some((key, record.skill(subject, key)?)));
            SubjectProgress {
                subject,
                title: subject.title(),
                score: skills.clone().map(|(_, skill)| skill.score).fold(Score::default(), Add::add),
                difficulty: record.level(subject).difficulty(),
                mastery: skills.clone().fold(0.0, |sum, (_, skill)| sum + skill.mastery(now))
                    / keys.len() as f32,
                keys: skills
                    .map(|(&key, skill)| KeyProgress {
                        key: key.to_owned(),
                        score: skill.score,
                        due: skill.due,
                    })
                    .collect(),
            }
        };
        let subjects: Vec<_> = Subject::all().into_iter().map(of).collect();
        let keys = subjects.iter().flat_map(|subject| subject.keys.iter().map(move |key| (subject, key)));
        let leaking = keys.clone().filter(|(_, key)| key.score.accuracy() < Some(0.8));
        let mut leaks: Vec<_> = leaking
            .map(|(of, key)| Leak {
                subject: of.subject,
                title: of.title.clone(),
                key: key.key.clone(),
                score: key.score,
            })
            .collect();
        // Two right answers are added to each, so that one slip does not outrank a habit.
        let weight = |leak: &Leak| leak.score.mistakes as f32 / (leak.score.answers + 2) as f32;
        leaks.sort_by(|one, other| weight(other).total_cmp(&weight(one)));
        leaks.truncate(MOST_LEAKS);
        let (total, due) = (
            subjects.iter().map(|it| it.score).fold(Score::default(), Add::add),
            keys.filter(|(_, key)| key.due <= now).count(),
        );
        Self { total, due, days, subjects, leaks }
    }
}
