//! The answers themselves. A profile's are numbered in the order that they were given.

use std::collections::HashMap;

use drill_core::Grade;
use drill_play::{Exercise, Question, Solution};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::sql::{PROFILE, ProfileId, from_json, last_row, parsed, rows, run};
use crate::{Error, ProfileName, Store, Time, profile_ids, totals};

const ANSWER: &str = "SELECT id, time, choice, grade, question, solution FROM answers";
const PAGE: u32 = 20;
/// Every time zone's midnight falls on a quarter of an hour.
const QUARTER_HOUR: Time = 15 * 60;
/// Starts the prompt of an answer that came from an export.
const IMPORTED: &str = "imported-";

/// An answer, with the drill as it was shown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Answer {
    /// It rises with each answer stored.
    pub number: i64,
    pub time: Time,
    /// The index of the option chosen.
    pub choice: usize,
    pub grade: Grade,
    pub question: Question,
    pub solution: Solution,
}

/// The answers of a quarter of an hour, from which the days of any time zone can be added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Activity {
    pub time: Time,
    pub answers: u32,
    pub mistakes: u32,
}

/// An ID which nothing else has and which cannot be guessed.
pub fn new_id() -> String {
    format!("{:016x}{:016x}", drill_core::entropy_seed(), drill_core::entropy_seed())
}

fn answer(row: &Row) -> rusqlite::Result<Answer> {
    let Exercise { question, solution } =
        Exercise::completed(from_json(row, "question")?, from_json(row, "solution")?);
    Ok(Answer {
        number: row.get("id")?,
        time: row.get("time")?,
        choice: row.get::<_, u8>("choice")?.into(),
        grade: parsed(row, "grade", str::parse)?,
        question,
        solution,
    })
}

/// Stores an answer under a new number, which it returns.
fn insert(connection: &Connection, profile: ProfileId, prompt: &str, answer: &Answer) -> Result<i64, Error> {
    let question = serde_json::to_string(&answer.question).map_err(Error::storage)?;
    let solution = serde_json::to_string(&answer.solution).map_err(Error::storage)?;
    run(
        connection,
        "INSERT INTO answers (profile, prompt, time, choice, grade, question, solution) VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![profile, prompt, answer.time, answer.choice as u8, answer.grade.name(), question, solution],
    )?;
    Ok(connection.last_insert_rowid())
}

/// What an answer keeps through an export: the second, the deal and the choice.
#[derive(PartialEq, Eq, Hash)]
struct Identity {
    time: Time,
    subject: String,
    seed: String,
    choice: u8,
}

impl Identity {
    fn of(answer: &Answer) -> Self {
        Self {
            time: answer.time,
            subject: answer.question.subject.to_string(),
            seed: answer.question.seed.to_string(),
            choice: answer.choice as u8,
        }
    }
}

struct Stored {
    number: i64,
    is_imported: bool,
}

/// A profile's answers. Several share an identity where a drill was repeated within a second.
fn by_identity(connection: &Connection, profile: ProfileId) -> Result<HashMap<Identity, Vec<Stored>>, Error> {
    let sql =
        "SELECT id, prompt, time, choice, question ->> '$.subject' AS subject, question ->> '$.seed' AS seed
               FROM answers WHERE profile = ?";
    let all: Vec<_> = rows(connection, sql, [profile], |row| {
        let identity = Identity {
            time: row.get("time")?,
            subject: row.get("subject")?,
            seed: row.get("seed")?,
            choice: row.get("choice")?,
        };
        let is_imported = row.get::<_, String>("prompt")?.starts_with(IMPORTED);
        Ok((identity, Stored { number: row.get("id")?, is_imported }))
    })?;
    let mut groups: HashMap<_, Vec<_>> = HashMap::new();
    for (identity, stored) in all {
        groups.entry(identity).or_default().push(stored);
    }
    Ok(groups)
}

/// Numbers a profile's answers in time order, from the first that is out of it, and works out the totals again.
fn put_in_order(connection: &Connection, profile: ProfileId) -> Result<(), Error> {
    let sql = "SELECT id FROM answers WHERE profile = ? ORDER BY time, id";
    let numbers: Vec<i64> = rows(connection, sql, [profile], |row| row.get("id"))?;
    let in_order = numbers.chunk_by(|one, next| one < next).next().map_or(0, <[_]>::len);
    for number in &numbers[in_order..] {
        run(connection, "UPDATE answers SET id = (SELECT max(id) + 1 FROM answers) WHERE id = ?", [number])?;
    }
    totals::rebuild(connection, profile)
}

/// Gives one profile's answers to another. An imported copy of an answer that both hold is dropped.
pub(crate) fn transfer(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    let held = by_identity(connection, into)?;
    for (identity, arriving) in by_identity(connection, from)? {
        let Some(held) = held.get(&identity) else { continue };
        let copies = arriving.iter().chain(held).filter(|stored| stored.is_imported);
        for copy in copies.take(arriving.len().min(held.len())) {
            run(connection, "DELETE FROM answers WHERE id = ?", [copy.number])?;
        }
    }
    run(connection, "UPDATE answers SET profile = ? WHERE profile = ?", [into, from])?;
    put_in_order(connection, into)
}

impl Store {
    pub fn answer_to(&self, prompt: &str) -> Result<Option<Answer>, Error> {
        let sql = format!("{ANSWER} WHERE prompt = ?1");
        last_row(self.connection()?, &sql, [prompt], answer)
    }

    /// A page of mistakes, newest first.
    pub fn mistakes(&self, profile: &ProfileName, before: i64) -> Result<Vec<Answer>, Error> {
        let sql = format!(
            "{ANSWER} WHERE {PROFILE} AND grade = 'mistake' AND id < ?2 ORDER BY id DESC LIMIT {PAGE}"
        );
        rows(self.connection()?, &sql, params![profile.key(), before], answer)
    }

    /// A page of answers, oldest first.
    pub fn answers(&self, profile: &ProfileName, after: i64) -> Result<Vec<Answer>, Error> {
        let sql = format!("{ANSWER} WHERE {PROFILE} AND id > ?2 ORDER BY id LIMIT {PAGE}");
        rows(self.connection()?, &sql, params![profile.key(), after], answer)
    }

    pub fn activity(&self, profile: &ProfileName, since: Time) -> Result<Vec<Activity>, Error> {
        let sql = format!(
            "SELECT time - time % {QUARTER_HOUR} AS start, count(*) AS answers, sum(grade = 'mistake') AS mistakes
             FROM answers WHERE {PROFILE} AND time >= ?2 GROUP BY start ORDER BY start"
        );
        rows(self.connection()?, &sql, params![profile.key(), since], |row| {
            Ok(Activity {
                time: row.get("start")?,
                answers: row.get("answers")?,
                mistakes: row.get("mistakes")?,
            })
        })
    }

    /// Stores an answer and all that follows from it, in one transaction, and gives it its number.
    pub fn add(&mut self, profile: &ProfileName, prompt: &str, answer: Answer) -> Result<Answer, Error> {
        self.write(|connection| {
            let profile = profile_ids::follow_or_create(connection, profile)?;
            let number = insert(connection, profile, prompt, &answer)?;
            totals::count(connection, profile, number)?;
            Ok(Answer { number, ..answer })
        })
    }
}

/// Stores those answers that the profile lacks, and counts them.
pub(crate) fn restore(
    connection: &Connection,
    profile: ProfileId,
    answers: &[Answer],
) -> Result<usize, Error> {
    let mut held = by_identity(connection, profile)?;
    let mut added = 0;
    for answer in answers {
        if held.get_mut(&Identity::of(answer)).and_then(Vec::pop).is_none() {
            insert(connection, profile, &format!("{IMPORTED}{}", new_id()), answer)?;
            added += 1;
        }
    }
    if added > 0 {
        put_in_order(connection, profile)?;
    }
    Ok(added)
}
