//! The running totals, which follow from a profile's answers in order: skills and levels.

use std::collections::{BTreeMap, HashMap};

use drill_core::{Grade, Street};
use drill_review::Statistic;
use fsrs::MemoryState;
use rusqlite::{Connection, Row, params};

use crate::memory::{Attempt, Level, REPEAT_SECONDS};
use crate::sql::{PROFILE, ProfileId, from_json, last_row, parsed, rows, run};
use crate::unkeyed_spots::{UNKEYED, skill_of};
use crate::{Error, ProfileName, Score, SkillRecord, Store};

/// What the totals need of each answer. It is a repeat if the same deal was answered shortly before.
const ATTEMPTS: &str = "
    SELECT time, grade, question, question ->> '$.subject' AS subject, question ->> '$.difficulty' AS difficulty,
        solution ->> '$.key' AS key, solution -> '$.options' -> choice ->> '$.ev_lost' AS ev_lost,
        question ->> '$.dealing' IS 'any-hand' AS is_any_hand,
        EXISTS (
            SELECT 1 FROM answers AS earlier INDEXED BY answers_by_seed
            WHERE earlier.profile = answers.profile
                AND earlier.question ->> '$.seed' = answers.question ->> '$.seed'
                AND earlier.time BETWEEN answers.time - ?2 AND answers.time
                AND earlier.id < answers.id
                AND earlier.question ->> '$.subject' = answers.question ->> '$.subject'
                AND earlier.solution ->> '$.key' = answers.solution ->> '$.key'
        ) AS is_repeat
    FROM answers";

const SKILL_COLUMNS: &str = "subject, key, answers, mistakes, ev_lost, stability, difficulty,
    last_time, sitting_time, due, counted, recent_mistakes";

/// A profile's skills and levels, by subject name.
#[derive(Default)]
pub struct Record {
    skills: BTreeMap<(String, String), SkillRecord>,
    levels: HashMap<String, Level>,
    /// The key of each mistake in the profile's hands, the costliest first.
    mistakes: Vec<(Street, String)>,
}

impl Record {
    pub fn skill(&self, subject: &str, key: &str) -> Option<SkillRecord> {
        self.skills.get(&(subject.to_owned(), key.to_owned())).copied()
    }

    /// Each key of a subject that has an answer, whether or not it is dealt.
    pub fn skills(&self, subject: &str) -> impl Iterator<Item = (&str, SkillRecord)> {
        let of_subject = self.skills.iter().filter(move |((name, _), _)| name == subject);
        of_subject.map(|((_, key), &skill)| (key.as_str(), skill))
    }

    pub fn mistakes(&self, street: Street) -> impl Iterator<Item = &str> {
        self.mistakes.iter().filter(move |(made_on, _)| *made_on == street).map(|(_, key)| key.as_str())
    }

    pub fn level(&self, subject: &str) -> Level {
        self.levels.get(subject).copied().unwrap_or_default()
    }
}

fn skill(row: &Row) -> rusqlite::Result<SkillRecord> {
    Ok(SkillRecord {
        score: Score {
            answers: row.get("answers")?,
            mistakes: row.get("mistakes")?,
            ev_lost: row.get("ev_lost")?,
        },
        memory: MemoryState { stability: row.get("stability")?, difficulty: row.get("difficulty")? },
        last_time: row.get("last_time")?,
        sitting_time: row.get("sitting_time")?,
        due: row.get("due")?,
        counted: row.get("counted")?,
        recent_mistakes: row.get("recent_mistakes")?,
    })
}

fn level(row: &Row) -> rusqlite::Result<Level> {
    Ok(Level { step: row.get("step")?, run: row.get("run")? })
}

/// The key that an answer is stored under, unless that leaves a spot's skill for its question to show.
fn credited_key(row: &Row) -> rusqlite::Result<String> {
    let key: String = row.get("key")?;
    if key != UNKEYED {
        return Ok(key);
    }
    let question = from_json(row, "question")?;
    Ok(skill_of(&question).map_or(key, |skill| skill.key()))
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    Ok(Attempt {
        subject: row.get("subject")?,
        key: credited_key(row)?,
        time: row.get("time")?,
        grade: parsed(row, "grade", str::parse::<Grade>)?,
        difficulty: parsed(row, "difficulty", str::parse)?,
        ev_lost: row.get::<_, Option<f32>>("ev_lost")?.unwrap_or(0.0),
        is_repeat: row.get("is_repeat")?,
        is_any_hand: row.get("is_any_hand")?,
    })
}

fn apply(connection: &Connection, profile: ProfileId, attempt: &Attempt) -> Result<(), Error> {
    let Attempt { subject, key, .. } = attempt;

    let sql = format!("SELECT {SKILL_COLUMNS} FROM skills WHERE profile = ? AND subject = ? AND key = ?");
    let before = last_row(connection, &sql, params![profile, subject, key], skill)?;
    let skill = SkillRecord::after(before, attempt).map_err(Error::storage)?;
    run(
        connection,
        &format!(
            "REPLACE INTO skills (profile, {SKILL_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
        ),
        params![
            profile,
            subject,
            key,
            skill.score.answers,
            skill.score.mistakes,
            skill.score.ev_lost,
            skill.memory.stability,
            skill.memory.difficulty,
            skill.last_time,
            skill.sitting_time,
            skill.due,
            skill.counted,
            skill.recent_mistakes,
        ],
    )?;

    let sql = "SELECT step, run FROM levels WHERE profile = ? AND subject = ?";
    let before = last_row(connection, sql, params![profile, subject], level)?;
    let level = before.unwrap_or_default().after(attempt);
    run(
        connection,
        "REPLACE INTO levels (profile, subject, step, run) VALUES (?, ?, ?, ?)",
        params![profile, subject, level.step, level.run],
    )
}

/// Adds the stored answer with this number to the totals.
pub(crate) fn count(connection: &Connection, profile: ProfileId, number: i64) -> Result<(), Error> {
    let sql = format!("{ATTEMPTS} WHERE id = ?1");
    let attempts: Vec<_> = rows(connection, &sql, [number, REPEAT_SECONDS], attempt)?;
    attempts.iter().try_for_each(|attempt| apply(connection, profile, attempt))
}

pub(crate) fn clear(connection: &Connection, profile: ProfileId) -> Result<(), Error> {
    ["skills", "levels"]
        .iter()
        .try_for_each(|table| run(connection, &format!("DELETE FROM {table} WHERE profile = ?"), [profile]))
}

/// Works the totals out again from every answer.
pub(crate) fn rebuild(connection: &Connection, profile: ProfileId) -> Result<(), Error> {
    clear(connection, profile)?;
    let sql = format!("{ATTEMPTS} WHERE profile = ?1 ORDER BY time, id");
    let attempts: Vec<_> = rows(connection, &sql, [profile, REPEAT_SECONDS], attempt)?;
    attempts.iter().try_for_each(|attempt| apply(connection, profile, attempt))
}

impl Store {
    /// With a statistic, it has only the mistakes that were on its wrong side.
    pub fn record(&self, profile: &ProfileName, statistic: Option<Statistic>) -> Result<Record, Error> {
        let connection = self.connection()?;
        let sql = format!("SELECT {SKILL_COLUMNS} FROM skills WHERE {PROFILE}");
        let skills = rows(connection, &sql, [profile.key()], |row| {
            Ok(((row.get("subject")?, row.get("key")?), skill(row)?))
        })?;
        let sql = format!("SELECT subject, step, run FROM levels WHERE {PROFILE}");
        let levels = rows(connection, &sql, [profile.key()], |row| Ok((row.get("subject")?, level(row)?)))?;
        Ok(Record { skills, levels, mistakes: self.mistake_keys(profile, statistic)? })
    }
}
