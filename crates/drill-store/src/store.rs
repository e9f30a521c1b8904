//! The open database.

use std::collections::HashMap;
use std::path::PathBuf;

use rusqlite::{Connection, OpenFlags, Row, TransactionBehavior};

use crate::ledger::Ledger;
use crate::sql::ProfileId;
use crate::{Error, Grounds};

/// The database of one folder. Processes can share it.
pub struct Store {
    pub(crate) path: PathBuf,
    /// `None` once it is closed.
    pub(crate) connection: Option<Connection>,
    /// What a stored review must rest on to count.
    pub grounds: Grounds,
    /// Those of the profiles whose hands have been asked for.
    pub(crate) ledgers: HashMap<ProfileId, Ledger>,
}

impl Store {
    pub(crate) fn on(path: PathBuf, connection: Connection, grounds: Grounds) -> Self {
        Self { path, connection: Some(connection), grounds, ledgers: HashMap::new() }
    }

    /// A reader that sees the database at one moment, however long it takes, and keeps no writer waiting.
    pub fn snapshot(&self) -> Result<Self, Error> {
        self.connection()?;
        let flags = OpenFlags::default().difference(OpenFlags::SQLITE_OPEN_CREATE);
        let connection = Connection::open_with_flags(&self.path, flags).map_err(Error::storage)?;
        connection.execute_batch("BEGIN").map_err(Error::storage)?;
        Ok(Self::on(self.path.clone(), connection, self.grounds))
    }

    /// SQLite empties the log by itself only when the last connection closes, and others may be open.
    pub fn close(&mut self) -> Result<(), Error> {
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
    pub(crate) fn is_reviewed(&self) -> String {
        format!("(reviewed_on IS {})", self.grounds.0)
    }

    pub(crate) fn connection(&self) -> Result<&Connection, Error> {
        self.connection.as_ref().ok_or_else(|| Error::storage("the trainer is closed"))
    }

    /// A write that deletes. SQLite overwrites the rows, and the log that still holds them is then emptied.
    pub(crate) fn erase(&mut self, work: impl FnOnce(&Connection) -> Result<(), Error>) -> Result<(), Error> {
        self.write(work)?;
        self.connection()?
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(()))
            .map_err(Error::storage)
    }

    /// Does all of `work` or none of it.
    pub(crate) fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let transaction =
            rusqlite::Transaction::new_unchecked(self.connection()?, TransactionBehavior::Immediate)
                .map_err(Error::storage)?;
        let outcome = work(&transaction)?;
        transaction.commit().map_err(Error::storage)?;
        Ok(outcome)
    }
}
