//! The stored hands that fit a filter: listed, summed, written out and deleted.

use std::io::Write;

use drill_core::parse_cards;
use drill_eval::Combo;
use drill_review::{HandScore, Leaks, Mark};
use rusqlite::{Params, Row};

use crate::sql::{PROFILE, from_json, last_row, parsed, rows, run};
use crate::{Error, HandEntry, HandFilter, HandId, HandList, HandOrder, Store};

const PAGE: u32 = 50;
const ENTRY: &str = "SELECT id, added, played_at, source, number, position, cards, board, pot_kind, pot, net,
    ev_lost, mistakes, not_counted";
const WHEN: &str = "coalesce(played_at, datetime(added, 'unixepoch'))";

/// The end of a query whose parameters are [`values`].
fn fitting(store: &Store) -> String {
    let is_reviewed = store.is_reviewed();
    format!(
        "FROM hands WHERE {PROFILE}
            AND (?2 IS NULL OR id = ?2)
            AND (?3 IS NULL OR source = ?3)
            AND (?4 IS NULL OR position = ?4)
            AND (?5 IS NULL OR pot_kind = ?5)
            AND (NOT ?6 OR {is_reviewed} AND mistakes > 0)
            AND (?7 IS NULL OR {is_reviewed} AND EXISTS (SELECT 1 FROM mistakes WHERE hand = id AND street = ?7))"
    )
}

fn values(filter: &HandFilter) -> impl Params {
    (
        filter.profile.key(),
        filter.hand,
        filter.source.clone(),
        filter.seat.map(|seat| seat.abbreviation()),
        filter.pot_kind.map(|kind| serde_json::json!(kind).to_string()),
        filter.with_mistakes,
        filter.mistake_on.map(|street| street.to_string()),
    )
}

fn entries(store: &Store) -> String {
    format!("{ENTRY}, {} AS is_reviewed", store.is_reviewed())
}

fn ordering(order: HandOrder) -> String {
    match order {
        HandOrder::Costliest => {
            "ev_lost * is_reviewed DESC, mistakes * is_reviewed DESC, pot DESC, id".to_owned()
        }
        HandOrder::BiggestPot => "pot DESC, id".to_owned(),
        HandOrder::BiggestLoss => "net NULLS LAST, id".to_owned(),
        HandOrder::Newest => format!("{WHEN} DESC, id DESC"),
    }
}

fn entry(row: &Row) -> rusqlite::Result<HandEntry> {
    let score = HandScore {
        ev_lost: row.get("ev_lost")?,
        mistakes: row.get("mistakes")?,
        not_counted: row.get("not_counted")?,
    };
    let cards: Option<String> = row.get("cards")?;
    Ok(HandEntry {
        id: row.get("id")?,
        number: row.get("number")?,
        source: row.get("source")?,
        played_at: row.get("played_at")?,
        added: row.get("added")?,
        position: parsed(row, "position", str::parse)?,
        cards: cards.and_then(|cards| cards.parse().ok()).map(Combo::cards),
        board: parsed(row, "board", parse_cards)?,
        pot_kind: from_json(row, "pot_kind")?,
        pot: row.get("pot")?,
        net: row.get("net")?,
        score: row.get::<_, bool>("is_reviewed")?.then_some(score),
    })
}

impl Store {
    pub fn hand_list(&self, filter: &HandFilter) -> Result<HandList, Error> {
        let connection = self.connection()?;
        let profile = [filter.profile.key()];
        let page = format!(
            "{} {} ORDER BY {} LIMIT {PAGE} OFFSET {}",
            entries(self),
            fitting(self),
            ordering(filter.order),
            filter.offset
        );
        let totals = format!(
            "SELECT count(*) AS stored, count(*) FILTER (WHERE {}) AS reviewed FROM hands WHERE {PROFILE}",
            self.is_reviewed()
        );
        let read_totals = |row: &Row| Ok((row.get("stored")?, row.get("reviewed")?));
        let (stored, reviewed) =
            last_row(connection, &totals, profile.clone(), read_totals)?.unwrap_or_default();
        let count = format!("SELECT count(*) AS hands {}", fitting(self));
        let sources = format!("SELECT DISTINCT source FROM hands WHERE {PROFILE} ORDER BY source");
        Ok(HandList {
            hands: rows(connection, &page, values(filter), entry)?,
            page_size: PAGE,
            fitting: last_row(connection, &count, values(filter), |row| row.get("hands"))?.unwrap_or(0),
            stored,
            reviewed,
            sources: rows(connection, &sources, profile, |row| row.get("source"))?,
        })
    }

    pub fn hand_entry(&self, id: HandId) -> Result<HandEntry, Error> {
        let sql = format!("{} FROM hands WHERE id = ?", entries(self));
        last_row(self.connection()?, &sql, [id], entry)?.ok_or(Error::UnknownHand)
    }

    pub fn hand_leaks(&self, filter: &HandFilter) -> Result<Leaks, Error> {
        let sql = format!("SELECT marks, not_counted {} AND {}", fitting(self), self.is_reviewed());
        let (marks, not_counted): (Vec<Vec<Mark>>, Vec<u32>) =
            rows(self.connection()?, &sql, values(filter), |row| {
                Ok((from_json(row, "marks")?, row.get::<_, u32>("not_counted")?))
            })?;
        Ok(Leaks::new(marks, not_counted.into_iter().sum()))
    }

    /// As a `.phhs` file, oldest first. Its headings must differ, so a number that comes again gets a suffix.
    pub fn write_hands(&self, filter: &HandFilter, out: &mut impl Write) -> Result<(), Error> {
        let sql = format!(
            "SELECT id, count(*) OVER (PARTITION BY number ORDER BY id) AS copy {} ORDER BY {WHEN}, id",
            fitting(self)
        );
        let hands: Vec<(HandId, u32)> =
            rows(self.connection()?, &sql, values(filter), |row| Ok((row.get("id")?, row.get("copy")?)))?;
        for (id, copy) in hands {
            let hand = self.hand(id)?.read()?;
            let mut history = hand.history().clone();
            let suffix = if copy > 1 { format!(" ({copy})") } else { String::new() };
            history.number = Some(format!("{}{suffix}", hand.number()));
            out.write_all(history.to_string().as_bytes()).map_err(Error::Export)?;
        }
        out.flush().map_err(Error::Export)
    }

    pub fn delete_hands(&mut self, filter: &HandFilter, expected: u32) -> Result<(), Error> {
        let sql = format!("SELECT id {}", fitting(self));
        self.erase(|connection| {
            let doomed: Vec<HandId> = rows(connection, &sql, values(filter), |row| row.get("id"))?;
            if doomed.len() != expected as usize {
                let found = doomed.len();
                return Err(Error::Invalid(format!(
                    "nothing was deleted, since the number of hands in this list has gone from {expected} to {found}"
                )));
            }
            doomed.into_iter().try_for_each(|id| {
                run(connection, "DELETE FROM mistakes WHERE hand = ?", [id])?;
                run(connection, "DELETE FROM hands WHERE id = ?", [id])
            })
        })
    }
}
