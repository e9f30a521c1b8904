//! Finds a profile's row, or makes it.

use rusqlite::Connection;

use crate::sql::{ProfileId, last_row, parsed, run};
use crate::{Error, ProfileName};

pub(crate) fn find(connection: &Connection, name: &ProfileName) -> Result<Option<ProfileId>, Error> {
    let sql = "SELECT id FROM profiles WHERE key = ?";
    last_row(connection, sql, [name.key()], |row| row.get("id"))
}

pub(crate) fn create(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    run(connection, "INSERT INTO profiles (key, name) VALUES (?, ?)", [name.key(), name.to_string()])?;
    let id = connection.last_insert_rowid();
    run(connection, "DELETE FROM former_names WHERE key = ?", [name.key()])?;
    Ok(id)
}

pub(crate) fn current_name(connection: &Connection, name: &ProfileName) -> Result<ProfileName, Error> {
    let sql = "SELECT name FROM profiles WHERE id = (SELECT profile FROM former_names WHERE key = ?)";
    let found = last_row(connection, sql, [name.key()], |row| parsed(row, "name", str::parse))?;
    Ok(found.unwrap_or_else(|| name.clone()))
}

/// For a caller that may not have heard of a rename.
pub(crate) fn follow_or_create(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    find_or_create(connection, &current_name(connection, name)?)
}

pub(crate) fn find_or_create(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    find(connection, name)?.map_or_else(|| create(connection, name), Ok)
}
