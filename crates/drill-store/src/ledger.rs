//! The figures of a profile's hands, held in memory so that any filter is one quick pass.
//!
//! They are read from the database's columns once. After that, only the hands that have changed are read again.

use std::collections::{HashMap, HashSet};

use drill_core::Position;
use drill_review::{Chances, Comparison, GameKind, Mark, PotKind};
use rusqlite::{Connection, Row};

use crate::findings::{comparison, mark};
use crate::sql::{ProfileId, from_json, last_row, named, parsed, rows};
use crate::{DAY, Depth, Error, Grounds, HandId, ProfileName, Store, Time, profile_ids};

/// What many hands share.
#[derive(Clone, PartialEq)]
pub(crate) struct Venue {
    pub(crate) source: String,
    pub(crate) format: GameKind,
    pub(crate) currency: Option<String>,
    /// In that money. It is 0 with none.
    pub(crate) big_blind: f64,
}

impl Venue {
    pub(crate) fn of_row(row: &Row) -> rusqlite::Result<Self> {
        let currency: Option<String> = row.get("currency")?;
        Ok(Self {
            source: row.get("source")?,
            format: named(row, "format").unwrap_or(GameKind::Unstated),
            big_blind: if currency.is_some() { row.get("big_blind")? } else { 0.0 },
            currency,
        })
    }

    /// A cash game's big blind, such as `$0.25`.
    pub(crate) fn stakes(&self) -> Option<String> {
        let decimals = if self.big_blind.fract() == 0.0 { 0 } else { 2 };
        self.currency.as_ref().map(|sign| format!("{sign}{:.decimals$}", self.big_blind))
    }
}

/// One hand. Amounts are big blinds.
pub(crate) struct Entry {
    pub(crate) id: HandId,
    pub(crate) moment: Time,
    /// Since 1970.
    pub(crate) day: i32,
    /// A place among the ledger's venues.
    pub(crate) venue: u32,
    pub(crate) position: Position,
    pub(crate) pot_kind: PotKind,
    pub(crate) depth: Depth,
    pub(crate) pot: f32,
    pub(crate) net: Option<f64>,
    /// What the cards after an all-in gave beyond their average.
    pub(crate) luck: f32,
    pub(crate) chances: Chances,
    /// Whether it has a review that counts. Without one, the rest are empty.
    pub(crate) is_reviewed: bool,
    pub(crate) ev_lost: f32,
    pub(crate) mistakes: u16,
    pub(crate) not_counted: u16,
    pub(crate) marks: Box<[Mark]>,
    pub(crate) comparisons: Box<[Comparison]>,
}

impl Entry {
    fn order(&self) -> (Time, HandId) {
        (self.moment, self.id)
    }
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// Oldest first.
    pub(crate) entries: Vec<Entry>,
    pub(crate) venues: Vec<Venue>,
    /// The last row of `hand_changes` that it has seen, and the grounds of the reviews that it holds.
    serial: i64,
    grounds: Grounds,
}

/// Keeps a query to the profile `?1`, and to the hands that have changed since `?2`.
const CHANGED: &str =
    "FROM hand_changes CROSS JOIN hands ON id = hand_changes.hand AND +profile = ?1 AND serial > ?2";

impl Ledger {
    fn place_of(&mut self, venue: Venue) -> u32 {
        let place = self.venues.iter().rposition(|other| *other == venue).unwrap_or(self.venues.len());
        self.venues.extend((place == self.venues.len()).then_some(venue));
        place as u32
    }

    fn entry(&mut self, row: &Row) -> rusqlite::Result<Entry> {
        let is_reviewed = row.get::<_, Option<i64>>("reviewed_on")? == Some(self.grounds.0);
        let if_reviewed = |column| if is_reviewed { row.get::<_, f64>(column) } else { Ok(0.0) };
        let net: Option<f64> = row.get("net")?;
        let moment: Time = row.get("moment")?;
        Ok(Entry {
            id: row.get("id")?,
            moment,
            day: moment.div_euclid(DAY) as i32,
            venue: self.place_of(Venue::of_row(row)?),
            position: parsed(row, "position", str::parse)?,
            pot_kind: from_json(row, "pot_kind")?,
            depth: Depth::of(row.get("depth")?),
            pot: row.get("pot")?,
            net,
            luck: net
                .zip(row.get("all_in_net")?)
                .map_or(0.0, |(net, average): (_, f64)| (net - average) as f32),
            chances: Chances { had: row.get("chances")?, taken: row.get("taken")? },
            is_reviewed,
            ev_lost: if_reviewed("ev_lost")? as f32,
            mistakes: if_reviewed("mistakes")? as u16,
            not_counted: if_reviewed("not_counted")? as u16,
            marks: Box::default(),
            comparisons: Box::default(),
        })
    }

    /// The rows of a table that belong to the reviews of changed hands.
    fn findings<T>(
        &self,
        connection: &Connection,
        profile: ProfileId,
        table: &str,
        read: fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<HashMap<HandId, Vec<T>>, Error> {
        let sql = format!(
            "SELECT {table}.* {CHANGED} AND reviewed_on = ?3 CROSS JOIN {table} ON {table}.hand = id"
        );
        let mut by_hand: HashMap<_, Vec<_>> = HashMap::new();
        rows::<_, ()>(connection, &sql, [profile, self.serial, self.grounds.0], |row| {
            by_hand.entry(row.get("hand")?).or_default().push(read(row)?);
            Ok(())
        })?;
        Ok(by_hand)
    }

    fn changed_entries(&mut self, connection: &Connection, profile: ProfileId) -> Result<Vec<Entry>, Error> {
        let sql = format!(
            "SELECT id, moment, source, format, currency, big_blind, position, pot_kind, depth, pot, net, all_in_net,
                chances, taken, reviewed_on, ev_lost, mistakes, not_counted {CHANGED}"
        );
        let mut entries: Vec<_> = rows(connection, &sql, [profile, self.serial], |row| self.entry(row))?;
        entries.sort_unstable_by_key(Entry::order);
        let marks = self.findings(connection, profile, "marks", mark)?;
        let comparisons = self.findings(connection, profile, "comparisons", comparison)?;
        // Fresh copies lie in memory in the order in which they are read.
        for entry in entries.iter_mut().filter(|entry| entry.is_reviewed) {
            entry.marks = marks.get(&entry.id).map_or(&[][..], Vec::as_slice).into();
            entry.comparisons = comparisons.get(&entry.id).map_or(&[][..], Vec::as_slice).into();
        }
        Ok(entries)
    }

    /// A change that comes while it reads has a later serial, and so is read again next time.
    fn catch_up(&mut self, connection: &Connection, profile: ProfileId) -> Result<(), Error> {
        let sql = "SELECT coalesce(max(serial), 0) AS latest FROM hand_changes";
        let latest = last_row(connection, sql, [], |row| row.get("latest"))?.unwrap_or(0);
        if latest == self.serial {
            return Ok(());
        }
        let changed = self.changed_entries(connection, profile)?;
        let sql = "SELECT hand FROM hand_changes WHERE serial > ?";
        let mut outdated: HashSet<HandId> = rows(connection, sql, [self.serial], |row| row.get("hand"))?;
        let mut fresh = Vec::new();
        for entry in changed {
            match self.entries.binary_search_by_key(&entry.order(), Entry::order) {
                Ok(place) => {
                    outdated.remove(&entry.id);
                    self.entries[place] = entry;
                }
                Err(_) => fresh.push(entry),
            }
        }
        if !outdated.is_empty() {
            self.entries.retain(|entry| !outdated.contains(&entry.id));
            self.entries.append(&mut fresh);
            self.entries.sort_by_key(Entry::order);
        }
        self.serial = latest;
        Ok(())
    }
}

impl Store {
    /// Up to date. A profile that is not stored has an empty one.
    pub(crate) fn ledger(&mut self, profile: &ProfileName) -> Result<&Ledger, Error> {
        const NO_PROFILE: ProfileId = -1;
        let id = profile_ids::find(self.connection()?, profile)?.unwrap_or(NO_PROFILE);
        let ledger = self.ledgers.entry(id).or_default();
        if ledger.grounds != self.grounds {
            *ledger = Ledger { grounds: self.grounds, ..Ledger::default() };
        }
        if let Some(connection) = self.connection.as_ref().filter(|_| id != NO_PROFILE) {
            ledger.catch_up(connection, id)?;
        }
        Ok(ledger)
    }

    /// Reads the figures of a profile's hands, so that the next call that needs them is quick.
    pub fn load_hands(&mut self, profile: &ProfileName) -> Result<(), Error> {
        self.ledger(profile).map(drop)
    }
}
