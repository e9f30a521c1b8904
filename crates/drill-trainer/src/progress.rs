//! How a profile is doing.

use std::collections::BTreeMap;
use std::ops::Add;

use drill_core::{DifficultyLevel, Grade};
use drill_gen::any_hand::is_computed;
use drill_preflop::ChartBook;
use serde::{Deserialize, Serialize};

use crate::schedule::Skill;
use crate::skill_title::skill_title;
use crate::store::Record;
use crate::topic_drills::play_of;
use crate::{Subject, Time};

const MOST_LEAKS: usize = 5;

/// A count of answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Score {
    /// How many were given.
    pub answers: u32,
    /// How many were mistakes.
    pub mistakes: u32,
    /// Big blinds given up, where an answer has an EV in big blinds.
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Progress {
    /// Every answer.
    pub total: Score,
    /// The skills that are due for review.
    pub due: usize,
    /// The last sixty UTC days with an answer, oldest first.
    pub days: Vec<Day>,
    /// Every subject, practised or not. Those of own mistakes come last, where the profile has them.
    pub subjects: Vec<SubjectProgress>,
    /// The skills that have gone wrong most of late, worst first.
    pub leaks: Vec<Leak>,
}

/// One day's answers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Day {
    /// Its start, in UTC.
    pub time: Time,
    /// Its answers.
    pub score: Score,
}

/// The answers of a quarter of an hour, from which the days of any time zone can be added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Activity {
    /// Its start.
    pub time: Time,
    /// How many answers were given.
    pub answers: u32,
    /// How many were mistakes.
    pub mistakes: u32,
}

/// The results in one subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// A topic with computed answers scales that by how far its recent answers beat a guess.
    pub mastery: f32,
    /// The keys that have been answered. Any that are not dealt come last.
    pub keys: Vec<KeyProgress>,
}

/// The results for one key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KeyProgress {
    /// Which.
    pub key: String,
    /// Its answers.
    pub score: Score,
    /// When it is next due. That means nothing for a key that is not dealt.
    pub due: Time,
    /// The key, for people.
    #[serde(default)]
    pub skill: String,
}

/// A skill that keeps going wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// The key, for people.
    #[serde(default)]
    pub skill: String,
    /// How many of its latest answers it is judged by.
    #[serde(default)]
    pub recent_answers: u32,
    /// How many of those were mistakes.
    #[serde(default)]
    pub recent_mistakes: u32,
}

impl Leak {
    fn new(subject: Subject, key: &str, skill: Skill) -> Self {
        Self {
            subject,
            title: subject.title(),
            key: key.to_owned(),
            score: skill.score,
            skill: skill_title(subject, key),
            recent_answers: skill.recent_answers(),
            recent_mistakes: skill.recent_mistakes.count_ones(),
        }
    }

    /// Two right answers are added, so that one slip does not outrank a habit.
    fn weight(&self) -> f32 {
        self.recent_mistakes as f32 / (self.recent_answers + 2) as f32
    }
}

/// From 0 where recent answers are right half of the time, to 1 where all are. Each play counts alike, however
/// many keys it has, so that always calling is no better than a guess.
fn beyond_a_guess(skills: &[(&str, Skill)]) -> f32 {
    let mut by_play: BTreeMap<_, Score> = BTreeMap::new();
    for (key, skill) in skills {
        let score = by_play.entry(play_of(key)).or_default();
        score.answers += skill.recent_answers();
        score.mistakes += skill.recent_mistakes.count_ones();
    }
    let accuracies: Vec<_> = by_play.values().filter_map(Score::accuracy).collect();
    let mean = accuracies.iter().sum::<f32>() / accuracies.len().max(1) as f32;
    (2.0 * mean - 1.0).max(0.0)
}

impl Progress {
    /// Every answer is in the scores, but only a key that is dealt can be mastered, be due or leak.
    pub(crate) fn new(record: &Record, book: &ChartBook, days: Vec<Day>, now: Time) -> Self {
        let mut due = 0;
        let mut leaks = Vec::new();
        let mut subjects = Vec::new();
        for subject in Subject::all().into_iter().chain(record.own_subjects()) {
            let keys = subject.keys(book, record);
            let dealt: Vec<_> = keys.iter().map(|dealt| dealt.key.as_str()).collect();
            let live: Vec<_> =
                dealt.iter().filter_map(|&key| Some((key, record.skill(subject, key)?))).collect();
            due += live.iter().filter(|(_, skill)| skill.due <= now).count();
            let leaking = live.iter().filter(|(_, skill)| skill.is_leak());
            leaks.extend(leaking.map(|&(key, skill)| Leak::new(subject, key, skill)));
            let recall = live.iter().fold(0.0, |sum, (_, skill)| sum + skill.mastery(now));
            let tests_the_cards = matches!(subject, Subject::Topic(topic) if is_computed(topic));
            let credit = if tests_the_cards { beyond_a_guess(&live) } else { 1.0 };

            let retired = record.skills(subject).filter(|(key, _)| !dealt.contains(key));
            let keys: Vec<_> = (live.into_iter().chain(retired))
                .map(|(key, skill)| KeyProgress {
                    key: key.to_owned(),
                    score: skill.score,
                    due: skill.due,
                    skill: skill_title(subject, key),
                })
                .collect();
            subjects.push(SubjectProgress {
                subject,
                title: subject.title(),
                score: keys.iter().map(|key| key.score).fold(Score::default(), Add::add),
                difficulty: record.level(subject).difficulty(),
                mastery: credit * recall / dealt.len().max(1) as f32,
                keys,
            });
        }
        leaks.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
        leaks.truncate(MOST_LEAKS);
        let total = subjects.iter().map(|subject| subject.score).fold(Score::default(), Add::add);
        Self { total, due, days, subjects, leaks }
    }
}
