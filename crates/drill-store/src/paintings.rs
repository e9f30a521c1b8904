//! A profile's paintings of ranges.

use drill_core::RangeSheet;
use drill_preflop::Difference;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::sql::{PROFILE, ProfileId, from_json, rows, run};
use crate::{Error, ProfileName, Store, Time, profile_ids};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct PaintedRange {
    pub time: Time,
    pub title: String,
    pub actions: Vec<String>,
    /// For each cell, the place of an action.
    pub painted: Vec<usize>,
    pub difference: Difference,
}

impl PaintedRange {
    pub fn new(sheet: &RangeSheet, painted: &[usize], difference: Difference, time: Time) -> Self {
        let actions = sheet.actions.iter().map(|action| action.label.clone()).collect();
        Self { time, title: sheet.title.clone(), actions, painted: painted.to_vec(), difference }
    }
}

/// Whether it was new to the profile.
pub(crate) fn add(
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
pub(crate) fn transfer(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    let sql = "UPDATE paintings SET profile = ?1
               WHERE profile = ?2 AND painting NOT IN (SELECT painting FROM paintings WHERE profile = ?1)";
    run(connection, sql, [into, from])
}

impl Store {
    pub fn add_painting(&mut self, profile: &ProfileName, painting: &PaintedRange) -> Result<(), Error> {
        self.write(|connection| {
            add(connection, profile_ids::follow_or_create(connection, profile)?, painting).map(drop)
        })
    }

    /// The latest first.
    pub fn paintings(&self, profile: &ProfileName, most: u32) -> Result<Vec<PaintedRange>, Error> {
        let sql =
            format!("SELECT painting FROM paintings WHERE {PROFILE} ORDER BY time DESC, id DESC LIMIT ?2");
        rows(self.connection()?, &sql, params![profile.key(), most], |row| from_json(row, "painting"))
    }
}
