//! Making, renaming, merging and deleting profiles.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use super::{ProfileId, Store, answers, hands, paintings, parsed, rows, run, totals};
use crate::name::profile_key;
use crate::{Error, ProfileName};

fn names(connection: &Connection) -> Result<Vec<String>, Error> {
    rows(connection, "SELECT name FROM profiles ORDER BY key", [], |row| row.get("name"))
}

pub(super) fn find(connection: &Connection, name: &ProfileName) -> Result<Option<ProfileId>, Error> {
    let sql = "SELECT id FROM profiles WHERE key = ?";
    Ok(rows::<_, Vec<_>>(connection, sql, [name.key()], |row| row.get("id"))?.pop())
}

fn existing(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    match find(connection, name)? {
        Some(id) => Ok(id),
        None => Err(Error::UnknownProfile { name: name.clone(), known: names(connection)? }),
    }
}

fn create(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    run(connection, "INSERT INTO profiles (key, name) VALUES (?, ?)", [name.key(), name.to_string()])?;
    let id = connection.last_insert_rowid();
    run(connection, "DELETE FROM former_names WHERE key = ?", [name.key()])?;
    Ok(id)
}

fn forward(connection: &Connection, former: &ProfileName, to: ProfileId) -> Result<(), Error> {
    run(connection, "REPLACE INTO former_names (key, profile) VALUES (?, ?)", params![former.key(), to])?;
    run(connection, "DELETE FROM former_names WHERE key IN (SELECT key FROM profiles)", [])
}

fn current_name(connection: &Connection, name: &ProfileName) -> Result<ProfileName, Error> {
    let sql = "SELECT name FROM profiles WHERE id = (SELECT profile FROM former_names WHERE key = ?)";
    let mut found: Vec<_> = rows(connection, sql, [name.key()], |row| parsed(row, "name", str::parse))?;
    Ok(found.pop().unwrap_or_else(|| name.clone()))
}

/// For a caller that may not have heard of a rename.
pub(super) fn follow_or_create(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    find_or_create(connection, &current_name(connection, name)?)
}

pub(super) fn find_or_create(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    find(connection, name)?.map_or_else(|| create(connection, name), Ok)
}

fn delete(connection: &Connection, id: ProfileId) -> Result<(), Error> {
    totals::clear(connection, id)?;
    hands::clear(connection, id)?;
    for table in ["answers", "paintings", "former_names"] {
        run(connection, &format!("DELETE FROM {table} WHERE profile = ?"), [id])?;
    }
    run(connection, "DELETE FROM profiles WHERE id = ?", [id])
}

fn merge(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    answers::transfer(connection, from, into)?;
    hands::transfer(connection, from, into)?;
    paintings::transfer(connection, from, into)?;
    run(connection, "UPDATE former_names SET profile = ? WHERE profile = ?", [into, from])?;
    delete(connection, from)
}

/// Works out every key and total again. Profiles whose names share a key are merged into the oldest.
pub(super) fn rebuild_all(connection: &Connection) -> Result<(), Error> {
    let sql = "SELECT id, name FROM profiles ORDER BY id";
    let all: Vec<(ProfileId, String)> =
        rows(connection, sql, [], |row| Ok((row.get("id")?, row.get("name")?)))?;
    let mut owners = HashMap::new();
    for (id, name) in all {
        let owner = *owners.entry(profile_key(&name)).or_insert(id);
        if owner == id { totals::rebuild(connection, id) } else { merge(connection, id, owner) }?;
    }
    owners.iter().try_for_each(|(key, id)| {
        run(connection, "UPDATE profiles SET key = ? WHERE id = ?", params![key, id])
    })
}

impl Store {
    pub(crate) fn profiles(&self) -> Result<Vec<String>, Error> {
        names(self.connection()?)
    }

    pub(crate) fn check_profile(&self, name: &ProfileName) -> Result<(), Error> {
        existing(self.connection()?, name).map(drop)
    }

    pub(crate) fn current_name(&self, name: &ProfileName) -> Result<ProfileName, Error> {
        current_name(self.connection()?, name)
    }

    pub(crate) fn create_profile(&mut self, name: &ProfileName) -> Result<(), Error> {
        self.write(|connection| match find(connection, name)? {
            Some(_) => Err(Error::NameTaken(name.clone())),
            None => create(connection, name).map(drop),
        })
    }

    pub(crate) fn rename_profile(&mut self, from: &ProfileName, to: &ProfileName) -> Result<(), Error> {
        self.write(|connection| {
            let id = existing(connection, from)?;
            if find(connection, to)?.is_some_and(|other| other != id) {
                return Err(Error::NameTaken(to.clone()));
            }
            let sql = "UPDATE profiles SET key = ?, name = ? WHERE id = ?";
            run(connection, sql, params![to.key(), to.to_string(), id])?;
            forward(connection, from, id)
        })
    }

    pub(crate) fn merge_profiles(&mut self, from: &ProfileName, into: &ProfileName) -> Result<(), Error> {
        if from.key() == into.key() {
            return Err(Error::invalid("a profile cannot be merged into itself"));
        }
        self.write(|connection| {
            let (gone, kept) = (existing(connection, from)?, existing(connection, into)?);
            merge(connection, gone, kept)?;
            forward(connection, from, kept)
        })
    }

    pub(crate) fn delete_profile(&mut self, name: &ProfileName) -> Result<(), Error> {
        self.erase(|connection| delete(connection, existing(connection, name)?))
    }
}
