//! A profile's paintings of ranges.

use rusqlite::{Connection, params};

use super::{PROFILE, ProfileId, Store, parsed, profiles, rows, run};
use crate::{Error, PaintedRange, ProfileName};

/// Whether it was new to the profile.
pub(super) fn add(
    connection: &Connection,
    profile: ProfileId,
    painting: &PaintedRange,
) -> Result<bool, Error> {
    let json = serde_json::to_string(painting).map_err(Error::storage)?;
    let sql = "INSERT INTO paintings (profile, time, painting) SELECT ?1, ?2, ?3
               WHERE NOT EXISTS (SELECT 1 FROM paintings WHERE profile = ?1 AND time = ?2 AND painting = ?3)";
    run(connection, sql, params![profile, painting.time, json])?;
    Ok(connection.changes() > 0)
}

/// Gives one profile's paintings to another. Those that both have stay behind.
pub(super) fn transfer(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    let sql = "UPDATE paintings SET profile = ?1
               WHERE profile = ?2 AND painting NOT IN (SELECT painting FROM paintings WHERE profile = ?1)";
    run(connection, sql, [into, from])
}

impl Store {
    pub(crate) fn add_painting(
        &mut self,
        profile: &ProfileName,
        painting: &PaintedRange,
    ) -> Result<(), Error> {
        self.write(|connection| {
            add(connection, profiles::follow_or_create(connection, profile)?, painting).map(drop)
        })
    }

    /// The latest first.
    pub(crate) fn paintings(&self, profile: &ProfileName, most: u32) -> Result<Vec<PaintedRange>, Error> {
        let sql =
            format!("SELECT painting FROM paintings WHERE {PROFILE} ORDER BY time DESC, id DESC LIMIT ?2");
        rows(self.connection()?, &sql, params![profile.key(), most], |row| {
            parsed(row, "painting", |json| serde_json::from_str(json))
        })
    }
}
