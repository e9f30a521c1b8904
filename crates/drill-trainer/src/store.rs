//! Progress in SQLite.

mod schema;

use std::collections::HashMap;
use std::path::Path;

use fsrs::MemoryState;
use rusqlite::types::Type;
use rusqlite::{Connection, Params, Row, TransactionBehavior, params};

use crate::exercise::Exercise;
use crate::schedule::{Level, Skill};
use crate::{Answer, DAY, Day, Error, ProfileName, Score, Subject, Time};

const FILE: &str = "progress.sqlite3";
const PROFILE: &str = "profile = (SELECT id FROM profiles WHERE key = ?1)";
const ANSWER: &str = "SELECT id, time, choice, grade, question, solution FROM answers";
const PAGE: u32 = 20;

/// A profile's skills and levels, by subject name.
pub(crate) struct Record {
    skills: HashMap<(String, String), Skill>,
    levels: HashMap<String, Level>,
}

impl Record {
    pub(crate) fn skill(&self, subject: Subject, key: &str) -> Option<Skill> {
        self.skills.get(&(subject.name().to_owned(), key.to_owned())).copied()
    }

    pub(crate) fn level(&self, subject: Subject) -> Level {
        self.levels.get(subject.name()).copied().unwrap_or_default()
    }
}

pub(crate) struct Store(Connection);

fn rows<T, C: FromIterator<T>>(
    connection: &Connection,
    sql: &str,
    params: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<C, Error> {
    connection
        .prepare_cached(sql)
        .and_then(|mut query| query.query_map(params, read)?.collect())
        .map_err(Error::storage)
}

fn parsed<T, E>(row: &Row, column: usize, parse: impl Fn(&str) -> Result<T, E>) -> rusqlite::Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    parse(row.get_ref(column)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into()))
}

fn answer(row: &Row) -> rusqlite::Result<Answer> {
    Ok(Answer {
        number: row.get(0)?,
        time: row.get(1)?,
        choice: row.get::<_, u8>(2)?.into(),
        grade: parsed(row, 3, str::parse)?,
        question: parsed(row, 4, |json| serde_json::from_str(json))?,
        solution: parsed(row, 5, |json| serde_json::from_str(json))?,
    })
}

fn score(row: &Row) -> rusqlite::Result<Score> {
    Ok(Score { answers: row.get("answers")?, mistakes: row.get("mistakes")?, ev_lost: row.get("ev_lost")? })
}

fn record(connection: &Connection, profile: &ProfileName) -> Result<Record, Error> {
    let skills =
        rows(connection, &format!("SELECT * FROM skills WHERE {PROFILE}"), [profile.key()], |row| {
            let memory = MemoryState { stability: row.get(6)?, difficulty: row.get(7)? };
            let skill = Skill {
                score: score(row)?,
                memory,
                last_time: row.get(8)?,
                last_was_right: row.get(9)?,
                due: row.get(10)?,
            };
            Ok(((row.get(1)?, row.get(2)?), skill))
        })?;
    let levels = rows(
        connection,
        &format!("SELECT subject, step, run FROM levels WHERE {PROFILE}"),
        [profile.key()],
        |row| Ok((row.get(0)?, Level { step: row.get(1)?, run: row.get(2)? })),
    )?;
    Ok(Record { skills, levels })
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(FILE);
        schema::open(&path).map(Self).map_err(|cause| Error::Unusable { path, cause: cause.to_string() })
    }

    pub(crate) fn profiles(&self) -> Result<Vec<String>, Error> {
        rows(&self.0, "SELECT name FROM profiles ORDER BY key", [], |row| row.get(0))
    }

    pub(crate) fn record(&self, profile: &ProfileName) -> Result<Record, Error> {
        record(&self.0, profile)
    }

    pub(crate) fn days(&self, profile: &ProfileName) -> Result<Vec<Day>, Error> {
        let sql = format!(
            "SELECT * FROM (SELECT * FROM days WHERE {PROFILE} ORDER BY time DESC LIMIT 60) ORDER BY time"
        );
        rows(&self.0, &sql, [profile.key()], |row| Ok(Day { time: row.get("time")?, score: score(row)? }))
    }

    pub(crate) fn answer_to(&self, prompt: &str) -> Result<Option<Answer>, Error> {
        Ok(rows::<_, Vec<_>>(&self.0, &format!("{ANSWER} WHERE prompt = ?1"), [prompt], answer)?.pop())
    }

    /// A page of mistakes, newest first.
    pub(crate) fn mistakes(&self, profile: &ProfileName, before: i64) -> Result<Vec<Answer>, Error> {
        let sql = format!(
            "{ANSWER} WHERE {PROFILE} AND grade = 'mistake' AND id < ?2 ORDER BY id DESC LIMIT {PAGE}"
        );
        rows(&self.0, &sql, params![profile.key(), before], answer)
    }

    /// A page of answers, oldest first.
    pub(crate) fn answers(&self, profile: &ProfileName, after: i64) -> Result<Vec<Answer>, Error> {
        rows(
            &self.0,
            &format!("{ANSWER} WHERE {PROFILE} AND id > ?2 ORDER BY id LIMIT {PAGE}"),
            params![profile.key(), after],
            answer,
        )
    }

    /// Stores an answer and all that follows from it, in one transaction.
    pub(crate) fn add(
        &mut self,
        profile: &ProfileName,
        prompt: &str,
        exercise: Exercise,
        choice: usize,
        now: Time,
    ) -> Result<Answer, Error> {
        let Exercise { question, solution } = exercise;
        let (subject, result) = (question.subject, &solution.options[choice]);
        let (grade, ev_lost) = (result.grade, result.ev_lost.unwrap_or(0.0));
        let json = [
            serde_json::to_string(&question).map_err(Error::storage)?,
            serde_json::to_string(&solution).map_err(Error::storage)?,
        ];

        let transaction =
            self.0.transaction_with_behavior(TransactionBehavior::Immediate).map_err(Error::storage)?;
        let record = record(&transaction, profile)?;
        let skill = Skill::after(record.skill(subject, &solution.key), grade, ev_lost, now)
            .map_err(Error::storage)?;
        let (level, added) =
            (record.level(subject).after(question.difficulty, grade), Score::of(grade, ev_lost));
        let write = || {
            let id: i64 = transaction
                .prepare_cached("INSERT INTO profiles (key, name) VALUES (?, ?) ON CONFLICT DO UPDATE SET key = key RETURNING id")?
                .query_row([profile.key(), profile.to_string()], |row| row.get(0))?;
            let run = |sql, params: &[&dyn rusqlite::ToSql]| transaction.prepare_cached(sql)?.execute(params);
            let Skill { score, memory, last_time, last_was_right, due } = skill;
            run(
                "REPLACE INTO skills VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    id,
                    subject.name(),
                    solution.key,
                    score.answers,
                    score.mistakes,
                    score.ev_lost,
                    memory.stability,
                    memory.difficulty,
                    last_time,
                    last_was_right,
                    due
                ],
            )?;
            run(
                "REPLACE INTO levels VALUES (?, ?, ?, ?)",
                params![id, subject.name(), level.step, level.run],
            )?;
            run(
                "INSERT INTO days VALUES (?1, ?2, 1, ?3, ?4)
                 ON CONFLICT DO UPDATE SET answers = answers + 1, mistakes = mistakes + ?3, ev_lost = ev_lost + ?4",
                params![id, now - now.rem_euclid(DAY), added.mistakes, added.ev_lost],
            )?;
            run(
                "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                params![id, prompt, now, choice as u8, grade.name(), json[0], json[1]],
            )?;
            Ok(transaction.last_insert_rowid())
        };
        let number =
            write().and_then(|number| transaction.commit().map(|()| number)).map_err(Error::storage)?;
        Ok(Answer { number, time: now, choice, grade, question, solution })
    }
}
