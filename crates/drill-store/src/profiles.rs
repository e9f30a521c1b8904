//! Making, renaming, merging and deleting profiles.

use std::collections::HashMap;

use drill_play::name_key;
use rusqlite::{Connection, params};

use crate::profile_ids::{create, current_name, find};
use crate::sql::{ProfileId, rows, run};
use crate::{Error, ProfileName, Store, answers, backup, paintings, totals};

fn names(connection: &Connection) -> Result<Vec<String>, Error> {
    rows(connection, "SELECT name FROM profiles ORDER BY key", [], |row| row.get("name"))
}

fn existing(connection: &Connection, name: &ProfileName) -> Result<ProfileId, Error> {
    match find(connection, name)? {
        Some(id) => Ok(id),
        None => Err(Error::UnknownProfile { name: name.to_string(), known: names(connection)? }),
    }
}

fn forward(connection: &Connection, former: &ProfileName, to: ProfileId) -> Result<(), Error> {
    run(connection, "REPLACE INTO former_names (key, profile) VALUES (?, ?)", params![former.key(), to])?;
    run(connection, "DELETE FROM former_names WHERE key IN (SELECT key FROM profiles)", [])
}

fn delete(connection: &Connection, id: ProfileId) -> Result<(), Error> {
    totals::clear(connection, id)?;
    for table in [
        "mistakes",
        "hands",
        "answers",
        "paintings",
        "former_names",
        "opponents",
        "tournaments",
        "watched_files",
    ] {
        run(connection, &format!("DELETE FROM {table} WHERE profile = ?"), [id])?;
    }
    run(connection, "DELETE FROM profiles WHERE id = ?", [id])
}

fn merge(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    answers::transfer(connection, from, into)?;
    backup::transfer_hands(connection, from, into)?;
    paintings::transfer(connection, from, into)?;
    run(connection, "UPDATE former_names SET profile = ? WHERE profile = ?", [into, from])?;
    delete(connection, from)
}

/// Works out every key and total again. Profiles whose names share a key are merged into the oldest.
pub(crate) fn rebuild_all(connection: &Connection) -> Result<(), Error> {
    let sql = "SELECT id, name FROM profiles ORDER BY id";
    let all: Vec<(ProfileId, String)> =
        rows(connection, sql, [], |row| Ok((row.get("id")?, row.get("name")?)))?;
    let mut owners = HashMap::new();
    for (id, name) in all {
        let owner = *owners.entry(name_key(&name)).or_insert(id);
        if owner == id { totals::rebuild(connection, id) } else { merge(connection, id, owner) }?;
    }
    owners.iter().try_for_each(|(key, id)| {
        run(connection, "UPDATE profiles SET key = ? WHERE id = ?", params![key, id])
    })
}

impl Store {
    pub fn profiles(&self) -> Result<Vec<String>, Error> {
        names(self.connection()?)
    }

    pub fn check_profile(&self, name: &ProfileName) -> Result<(), Error> {
        existing(self.connection()?, name).map(drop)
    }

    pub fn current_name(&self, name: &ProfileName) -> Result<ProfileName, Error> {
        current_name(self.connection()?, name)
    }

    pub fn create_profile(&mut self, name: &ProfileName) -> Result<(), Error> {
        self.write(|connection| match find(connection, name)? {
            Some(_) => Err(Error::NameTaken(name.to_string())),
            None => create(connection, name).map(drop),
        })
    }

    pub fn rename_profile(&mut self, from: &ProfileName, to: &ProfileName) -> Result<(), Error> {
        self.write(|connection| {
            let id = existing(connection, from)?;
            if find(connection, to)?.is_some_and(|other| other != id) {
                return Err(Error::NameTaken(to.to_string()));
            }
            let sql = "UPDATE profiles SET key = ?, name = ? WHERE id = ?";
            run(connection, sql, params![to.key(), to.to_string(), id])?;
            forward(connection, from, id)
        })
    }

    pub fn merge_profiles(&mut self, from: &ProfileName, into: &ProfileName) -> Result<(), Error> {
        if from.key() == into.key() {
            return Err(Error::invalid("a profile cannot be merged into itself"));
        }
        self.write(|connection| {
            let (gone, kept) = (existing(connection, from)?, existing(connection, into)?);
            merge(connection, gone, kept)?;
            forward(connection, from, kept)
        })
    }

    pub fn delete_profile(&mut self, name: &ProfileName) -> Result<(), Error> {
        self.erase(|connection| delete(connection, existing(connection, name)?))
    }
}
