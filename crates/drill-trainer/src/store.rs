//! Progress in SQLite.

mod answers;
mod backup;
mod charts;
mod hand_lists;
mod hands;
mod new_hands;
mod paintings;
mod privacy;
mod profiles;
mod schema;
mod totals;

use std::path::{Path, PathBuf};

use rusqlite::types::Type;
use rusqlite::{Connection, OpenFlags, Params, Row, TransactionBehavior};

use crate::Error;
use crate::hands::Grounds;
pub(crate) use backup::ExportedHand;
pub use charts::EarlierCharts;
pub(crate) use hands::{Findings, MistakeDrill, Review, StoredHand};
pub(crate) use new_hands::NewHand;
pub(crate) use totals::Record;

const FILE: &str = "progress.sqlite3";
/// Keeps a query to the profile whose key is its first parameter.
const PROFILE: &str = "profile = (SELECT id FROM profiles WHERE key = ?1)";

/// A row of `profiles`.
type ProfileId = i64;

pub(crate) struct Store {
    path: PathBuf,
    /// `None` once it is closed.
    connection: Option<Connection>,
    /// What a stored review must rest on to count.
    pub(crate) grounds: Grounds,
}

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

fn run(connection: &Connection, sql: &str, params: impl Params) -> Result<(), Error> {
    connection.prepare_cached(sql).and_then(|mut query| query.execute(params)).map_err(Error::storage)?;
    Ok(())
}

fn parsed<T, E>(row: &Row, column: &str, parse: impl Fn(&str) -> Result<T, E>) -> rusqlite::Result<T>
where
    E: std::error::Error + Send + Sync + 'static,
{
    let index = row.as_ref().column_index(column)?;
    parse(row.get_ref(index)?.as_str()?)
        .map_err(|error| rusqlite::Error::FromSqlConversionFailure(index, Type::Text, error.into()))
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(FILE);
        match schema::open(&path) {
            Ok(connection) => Ok(Self { path, connection: Some(connection), grounds: Grounds::default() }),
            Err(cause) => Err(Error::Unusable { path, cause }),
        }
    }

    pub(crate) fn exists_in(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }

    /// A reader that sees the database at one moment, however long it takes, and keeps no writer waiting.
    pub(crate) fn snapshot(&self) -> Result<Self, Error> {
        self.connection()?;
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_CREATE);
        let connection = Connection::open_with_flags(&self.path, flags).map_err(Error::storage)?;
        connection.execute_batch("BEGIN").map_err(Error::storage)?;
        Ok(Self { path: self.path.clone(), connection: Some(connection), grounds: self.grounds })
    }

    /// SQLite empties the log by itself only when the last connection closes, and others may be open.
    pub(crate) fn close(&mut self) -> Result<(), Error> {
        let Some(connection) = self.connection.take() else { return Ok(()) };
        let is_behind = |mode| {
            let sql = format!("PRAGMA wal_checkpoint({mode})");
            let compare =
                |row: &Row| Ok(row.get("busy")? || row.get::<_, i64>("checkpointed")? < row.get("log")?);
            connection.query_row(&sql, [], compare).map_err(Error::storage)
        };
        // Only the second waits for other programs.
        if is_behind("PASSIVE")? && is_behind("FULL")? {
            return Err(Error::StillInUse);
        }
        Ok(())
    }

    /// The condition that a row of `hands` has a review which still counts.
    fn is_reviewed(&self) -> String {
        format!("(reviewed_on IS {})", self.grounds.hash())
    }

    fn connection(&self) -> Result<&Connection, Error> {
        self.connection.as_ref().ok_or_else(|| Error::storage("the trainer is closed"))
    }

    /// A write that deletes. SQLite overwrites the rows, and the log that still holds them is then emptied.
    fn erase(&mut self, work: impl FnOnce(&Connection) -> Result<(), Error>) -> Result<(), Error> {
        self.write(work)?;
        self.connection()?
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
            .map_err(Error::storage)
    }

    /// Does all of `work` or none of it.
    fn write<T>(&mut self, work: impl FnOnce(&Connection) -> Result<T, Error>) -> Result<T, Error> {
        let transaction =
            rusqlite::Transaction::new_unchecked(self.connection()?, TransactionBehavior::Immediate)
                .map_err(Error::storage)?;
        let outcome = work(&transaction)?;
        transaction.commit().map_err(Error::storage)?;
        Ok(outcome)
    }
}
