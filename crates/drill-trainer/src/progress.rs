//! How a profile is doing.

use std::collections::BTreeMap;
use std::ops::Add;

use drill_core::{DifficultyLevel, Skill};
use drill_store::{Score, SkillRecord, Time};
use serde::Serialize;

use crate::dealing::Dealers;
use crate::kind::{Audience, Part, Wishes};
use crate::{Error, Subject};

const MOST_LEAKS: usize = 5;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Progress {
    pub total: Score,
    /// The skills that are due for review.
    pub due: usize,
    /// Every subject, practised or not. Those of own mistakes come last, where the profile has them.
    pub subjects: Vec<SubjectProgress>,
    /// The skills that have gone wrong most of late, worst first.
    pub leaks: Vec<Leak>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SubjectProgress {
    pub subject: Subject,
    /// As a question gives it.
    pub kind: &'static str,
    pub title: String,
    pub score: Score,
    /// The difficulty that the trainer now picks.
    pub difficulty: DifficultyLevel,
    /// From 0 to 1: the mean chance of recall over its keys, each of which counts in full from three right answers.
    /// A topic with computed answers scales that by how far its recent answers beat a guess.
    pub mastery: f32,
    /// The keys that have been answered. Any that are not dealt come last.
    pub keys: Vec<KeyProgress>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct KeyProgress {
    pub key: String,
    pub score: Score,
    /// When it is next due. That means nothing for a key that is not dealt.
    pub due: Time,
    /// The key, for people.
    pub skill: String,
}

/// A skill that keeps going wrong.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Leak {
    pub subject: Subject,
    pub title: String,
    pub key: String,
    pub score: Score,
    /// The key, for people.
    pub skill: String,
    /// How many of its latest answers it is judged by.
    pub recent_answers: u32,
    /// How many of those were mistakes.
    pub recent_mistakes: u32,
}

impl Leak {
    fn new(subject: Subject, skill: &Skill, record: SkillRecord) -> Self {
        Self {
            subject,
            title: subject.title().to_owned(),
            key: skill.key.clone(),
            score: record.score,
            skill: skill.title.clone(),
            recent_answers: record.recent_answers(),
            recent_mistakes: record.recent_mistakes.count_ones(),
        }
    }

    /// Two right answers are added, so that one slip does not outrank a habit.
    fn weight(&self) -> f32 {
        self.recent_mistakes as f32 / (self.recent_answers + 2) as f32
    }
}

/// From 0 where recent answers are right half of the time, to 1 where all are. Each play counts alike, however
/// many keys it has, so that always calling is no better than a guess.
fn beyond_a_guess(skills: &[(&Skill, SkillRecord)]) -> f32 {
    let mut by_play: BTreeMap<_, Score> = BTreeMap::new();
    for (skill, record) in skills {
        let score = by_play.entry(&skill.play).or_default();
        score.answers += record.recent_answers();
        score.mistakes += record.recent_mistakes.count_ones();
    }
    let accuracies: Vec<_> = by_play.values().filter_map(Score::accuracy).collect();
    let mean = accuracies.iter().sum::<f32>() / accuracies.len().max(1) as f32;
    (2.0 * mean - 1.0).max(0.0)
}

impl Progress {
    /// Every answer is in the scores, but only a key that is dealt can be mastered, be due or leak.
    pub(crate) fn new(dealers: &Dealers, wishes: Wishes, now: Time) -> Result<Self, Error> {
        let mut due = 0;
        let mut leaks = Vec::new();
        let mut subjects = Vec::new();
        for subject in Subject::every() {
            let offers = dealers.offers(subject, wishes)?;
            let usual = offers.iter().find(|offer| offer.part == Part::Usual);
            let dealt = usual.map_or_else(Vec::new, |offer| offer.source.skills());
            let live: Vec<_> = dealt
                .iter()
                .filter_map(|skill| Some((skill, wishes.record.skill(subject.name(), &skill.key)?)))
                .collect();
            due += live.iter().filter(|(_, record)| record.due <= now).count();
            let leaking = live.iter().filter(|(_, record)| record.is_leak());
            leaks.extend(leaking.map(|&(skill, record)| Leak::new(subject, skill, record)));

            let recall = live.iter().fold(0.0, |sum, (_, record)| sum + record.mastery(now));
            let credit =
                if dealt.iter().any(|skill| skill.play.is_some()) { beyond_a_guess(&live) } else { 1.0 };
            let retired = wishes
                .record
                .skills(subject.name())
                .filter(|(key, _)| dealt.iter().all(|skill| skill.key != *key));
            let title = |key| offers.iter().find_map(|offer| offer.source.title(key));
            let keys: Vec<_> =
                (live.iter().map(|&(skill, record)| (skill.key.as_str(), record)).chain(retired))
                    .map(|(key, record)| KeyProgress {
                        key: key.to_owned(),
                        score: record.score,
                        due: record.due,
                        skill: title(key).unwrap_or_else(|| key.to_owned()),
                    })
                    .collect();
            if subject.rules().audience == Audience::Everyone || !dealt.is_empty() || !keys.is_empty() {
                subjects.push(SubjectProgress {
                    subject,
                    kind: subject.kind(),
                    title: subject.title().to_owned(),
                    score: keys.iter().map(|key| key.score).fold(Score::default(), Add::add),
                    difficulty: wishes.record.level(subject.name()).difficulty(),
                    mastery: credit * recall / dealt.len().max(1) as f32,
                    keys,
                });
            }
        }
        leaks.sort_by(|one, other| other.weight().total_cmp(&one.weight()));
        leaks.truncate(MOST_LEAKS);
        let total = subjects.iter().map(|subject| subject.score).fold(Score::default(), Add::add);
        Ok(Self { total, due, subjects, leaks })
    }
}
