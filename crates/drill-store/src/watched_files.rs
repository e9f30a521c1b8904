//! Which files of a watched folder have been read, so that a restart reads only what is new.

use rusqlite::params;

use crate::sql::{PROFILE, last_row, run};
use crate::{Error, ProfileName, Store};

impl Store {
    /// `stamp` changes whenever the file does.
    pub fn has_read(&self, profile: &ProfileName, path: &str, stamp: &str) -> Result<bool, Error> {
        let sql = format!("SELECT path FROM watched_files WHERE {PROFILE} AND path = ?2 AND stamp = ?3");
        Ok(last_row(self.connection()?, &sql, params![profile.key(), path, stamp], |_| Ok(()))?.is_some())
    }

    pub fn note_as_read(&mut self, profile: &ProfileName, path: &str, stamp: &str) -> Result<(), Error> {
        let sql = "REPLACE INTO watched_files (profile, path, stamp) SELECT id, ?2, ?3 FROM profiles WHERE key = ?1";
        self.write(|connection| run(connection, sql, params![profile.key(), path, stamp]))
    }
}
