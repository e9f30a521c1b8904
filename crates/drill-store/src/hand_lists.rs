//! The stored hands that fit a filter: listed, summed, written out and deleted.

use std::cmp::Ordering;
use std::collections::{BTreeSet, HashMap};
use std::io::Write;

use drill_core::parse_cards;
use drill_eval::Combo;
use drill_review::{HandScore, Leaks};
use rusqlite::Row;

use crate::ledger::{Entry, Ledger, Venue};
use crate::opponents::{self, Part};
use crate::sql::{from_json, last_row, parsed, run};
use crate::{Error, HandEntry, HandFilter, HandId, HandList, HandOrder, Store};

const PAGE: u32 = 50;

impl HandOrder {
    #[inline]
    fn compare(self, one: &Entry, other: &Entry) -> Ordering {
        let by_pot = || other.pot.total_cmp(&one.pot).then(one.id.cmp(&other.id));
        let net = |entry: &Entry| entry.net.unwrap_or(f64::INFINITY);
        match self {
            Self::Costliest => other
                .ev_lost
                .total_cmp(&one.ev_lost)
                .then(other.mistakes.cmp(&one.mistakes))
                .then_with(by_pot),
            Self::BiggestPot => by_pot(),
            Self::BiggestLoss => net(one).total_cmp(&net(other)).then(one.id.cmp(&other.id)),
            Self::Newest => (other.moment, other.id).cmp(&(one.moment, one.id)),
        }
    }

    /// The first `most` in this order, and how many there are in all. Nearly every hand costs one comparison.
    fn first<'a>(self, entries: impl Iterator<Item = &'a Entry>, most: usize) -> (Vec<&'a Entry>, u32) {
        let mut kept: Vec<&Entry> = Vec::new();
        let mut last = None;
        let mut count = 0;
        entries.for_each(|entry| {
            count += 1;
            if last.is_none_or(|last| self.compare(entry, last).is_lt()) {
                kept.push(entry);
            }
            if kept.len() == 2 * most {
                last = Some(*kept.select_nth_unstable_by(most - 1, |one, other| self.compare(one, other)).1);
                kept.truncate(most);
            }
        });
        kept.sort_unstable_by(|one, other| self.compare(one, other));
        kept.truncate(most);
        (kept, count)
    }
}

fn entry(row: &Row) -> rusqlite::Result<HandEntry> {
    let score = HandScore {
        ev_lost: row.get("ev_lost")?,
        mistakes: row.get("mistakes")?,
        not_counted: row.get("not_counted")?,
    };
    let cards: Option<String> = row.get("cards")?;
    let venue = Venue::of_row(row)?;
    Ok(HandEntry {
        id: row.get("id")?,
        number: row.get("number")?,
        source: row.get("source")?,
        played_at: row.get("played_at")?,
        added: row.get("added")?,
        format: venue.format,
        stakes: venue.stakes(),
        position: parsed(row, "position", str::parse)?,
        cards: cards.and_then(|cards| cards.parse().ok()).map(Combo::cards),
        board: parsed(row, "board", parse_cards)?,
        pot_kind: from_json(row, "pot_kind")?,
        pot: row.get("pot")?,
        net: row.get("net")?,
        score: row.get::<_, bool>("is_reviewed")?.then_some(score),
    })
}

/// With no page of hands yet.
fn overview(ledger: &Ledger) -> HandList {
    let mut is_used = vec![false; ledger.venues.len()];
    let mut reviewed = 0;
    for entry in &ledger.entries {
        is_used[entry.venue as usize] = true;
        reviewed += u32::from(entry.is_reviewed);
    }
    let mut venues: Vec<_> =
        ledger.venues.iter().zip(is_used).filter_map(|(venue, is_used)| is_used.then_some(venue)).collect();
    venues.sort_by(|one, other| {
        one.currency.cmp(&other.currency).then(one.big_blind.total_cmp(&other.big_blind))
    });
    let mut stakes: Vec<_> = venues.iter().filter_map(|venue| venue.stakes()).collect();
    stakes.dedup();
    HandList {
        hands: Vec::new(),
        page_size: PAGE,
        fitting: 0,
        stored: ledger.entries.len() as u32,
        reviewed,
        sources: BTreeSet::from_iter(venues.iter().map(|venue| venue.source.clone())).into_iter().collect(),
        formats: BTreeSet::from_iter(venues.iter().map(|venue| venue.format)).into_iter().collect(),
        stakes,
    }
}

impl Store {
    pub fn hand_list(&mut self, filter: &HandFilter) -> Result<HandList, Error> {
        let ledger = self.ledger(&filter.profile)?;
        let skipped = filter.offset as usize;
        let (first, fitting) = filter.order.first(filter.among(ledger).rev(), skipped + PAGE as usize);
        let page: Vec<_> = first.iter().skip(skipped).map(|entry| entry.id).collect();
        let overview = overview(ledger);
        // Another program may have just deleted one.
        let hands =
            page.into_iter().filter_map(|id| self.find_entry(id).transpose()).collect::<Result<_, _>>()?;
        Ok(HandList { hands, fitting, ..overview })
    }

    fn find_entry(&self, id: HandId) -> Result<Option<HandEntry>, Error> {
        let sql = format!(
            "SELECT id, added, played_at, source, format, currency, big_blind, number, position, cards, board, pot_kind,
                pot, net, ev_lost, mistakes, not_counted, {} AS is_reviewed
             FROM hands WHERE id = ?",
            self.is_reviewed()
        );
        last_row(self.connection()?, &sql, [id], entry)
    }

    pub fn hand_entry(&self, id: HandId) -> Result<HandEntry, Error> {
        self.find_entry(id)?.ok_or(Error::UnknownHand)
    }

    pub fn hand_leaks(&mut self, filter: &HandFilter) -> Result<Leaks, Error> {
        let entries = filter.among(self.ledger(&filter.profile)?);
        let not_counted = entries.clone().map(|entry| u32::from(entry.not_counted)).sum();
        Ok(Leaks::new(entries.map(|entry| &entry.marks), not_counted))
    }

    /// Oldest first.
    fn fitting(&mut self, filter: &HandFilter) -> Result<Vec<HandId>, Error> {
        Ok(filter.among(self.ledger(&filter.profile)?).map(|entry| entry.id).collect())
    }

    /// As a `.phhs` file, oldest first. Its headings must differ, so a number that comes again gets a suffix.
    pub fn write_hands(&mut self, filter: &HandFilter, out: &mut impl Write) -> Result<(), Error> {
        let mut copies: HashMap<String, u32> = HashMap::new();
        for id in self.fitting(filter)? {
            let hand = self.hand(id)?.read()?;
            let copy = copies.entry(hand.number().to_owned()).or_default();
            *copy += 1;
            let mut history = hand.history().clone();
            let suffix = if *copy > 1 { format!(" ({copy})") } else { String::new() };
            history.number = Some(format!("{}{suffix}", hand.number()));
            out.write_all(history.to_string().as_bytes()).map_err(Error::Export)?;
        }
        out.flush().map_err(Error::Export)
    }

    pub fn delete_hands(&mut self, filter: &HandFilter, expected: u32) -> Result<(), Error> {
        let doomed = self.fitting(filter)?;
        if doomed.len() != expected as usize {
            let found = doomed.len();
            return Err(Error::Invalid(format!(
                "nothing was deleted, since the number of hands in this list has gone from {expected} to {found}"
            )));
        }
        self.erase(|connection| {
            doomed.into_iter().try_for_each(|id| {
                opponents::recount(connection, id, Part::Removed)?;
                run(connection, "DELETE FROM mistakes WHERE hand = ?", [id])?;
                run(connection, "DELETE FROM hands WHERE id = ?", [id])
            })
        })
    }
}
