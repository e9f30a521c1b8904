//! What an export holds of the stored hands, and putting a whole export back.

use std::ops::Range;

use drill_review::Arrival;
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::opponents::{self, Part};
use crate::sql::{ProfileId, rows, run};
use crate::{
    Answer, EarlierCharts, Error, Findings, Grounds, HandId, ImportedHands, NewHand, NewSummary,
    PaintedRange, ProfileName, RestoredCharts, Store, Time, answers, charts, paintings, profile_ids,
    read_stored, tournaments,
};

/// How many IDs one page of hands spans.
const PAGE: HandId = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Imported {
    /// The profile that the export went to.
    pub profile: ProfileName,
    /// How many answers were new to that profile.
    pub added: usize,
    /// How many it had already.
    pub already_there: usize,
    /// How many hands were new, and how many it had already.
    pub hands: ImportedHands,
    /// How many paintings were new.
    pub paintings: usize,
    pub charts: RestoredCharts,
}

/// Format 1 has only the profile and its answers.
#[derive(Deserialize)]
pub struct Export {
    pub profile: ProfileName,
    pub answers: Vec<Answer>,
    #[serde(default)]
    pub(crate) hands: Vec<ExportedHand>,
    #[serde(default)]
    pub paintings: Vec<PaintedRange>,
    #[serde(default)]
    pub(crate) tournaments: Vec<NewSummary>,
    pub charts: Option<String>,
    #[serde(default)]
    pub earlier_charts: Vec<EarlierCharts>,
}

/// A stored hand, with all that the database knows of it.
#[derive(Serialize, Deserialize)]
pub(crate) struct ExportedHand {
    pub phh: String,
    source: String,
    added: Time,
    pub prizes: Option<String>,
    /// It counts for as long as its grounds are those in use.
    review: Option<Findings>,
}

impl ExportedHand {
    pub(crate) fn restore(&self, connection: &Connection, profile: ProfileId) -> Result<Arrival, Error> {
        let hand = NewHand { hand: read_stored(&self.phh)?, source: self.source.clone(), added: self.added };
        let (id, arrival) = hand.add(connection, profile)?;
        let sql = "UPDATE hands SET prizes = ?1, reviewed_on = NULL WHERE id = ?2 AND prizes IS NULL AND ?1 IS NOT NULL";
        run(connection, sql, params![self.prizes, id])?;
        let sql = "SELECT id FROM hands WHERE id = ? AND prizes IS ?";
        let fitting: Vec<HandId> = rows(connection, sql, params![id, self.prizes], |row| row.get("id"))?;
        if let Some(review) = self.review.as_ref().filter(|_| arrival == Arrival::New && !fitting.is_empty())
        {
            review.save(connection, id)?;
        }
        Ok(arrival)
    }
}

fn findings(row: &Row) -> rusqlite::Result<Option<Findings>> {
    let Some(grounds) = row.get::<_, Option<i64>>("reviewed_on")? else { return Ok(None) };
    Ok(Some(Findings {
        grounds: Grounds(grounds),
        not_counted: row.get("not_counted")?,
        ..Findings::default()
    }))
}

pub(crate) fn exported(
    connection: &Connection,
    profile: ProfileId,
    ids: Range<HandId>,
) -> Result<Vec<ExportedHand>, Error> {
    let sql = "SELECT id, phh, source, added, prizes, reviewed_on, not_counted FROM hands WHERE +profile = ? AND id >= ? AND id < ? ORDER BY id";
    let mut hands: Vec<(HandId, _)> = rows(connection, sql, [profile, ids.start, ids.end], |row| {
        let hand = ExportedHand {
            phh: row.get("phh")?,
            source: row.get("source")?,
            added: row.get("added")?,
            prizes: row.get("prizes")?,
            review: findings(row)?,
        };
        Ok((row.get("id")?, hand))
    })?;
    for (id, hand) in &mut hands {
        hand.review = hand.review.take().map(|review| review.with_lists(connection, *id)).transpose()?;
    }
    Ok(hands.into_iter().map(|(_, hand)| hand).collect())
}

/// Gives one profile's hands and tournaments to another. Of two copies, the better is kept.
pub(crate) fn transfer_hands(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    let sql = "UPDATE OR IGNORE hands SET profile = ? WHERE profile = ? RETURNING id";
    let moved: Vec<HandId> = rows(connection, sql, [into, from], |row| row.get("id"))?;
    moved.into_iter().try_for_each(|id| opponents::recount(connection, id, Part::Added))?;
    let sql = "UPDATE mistakes SET profile = (SELECT profile FROM hands WHERE id = hand) WHERE profile = ?";
    run(connection, sql, [from])?;
    exported(connection, from, 0..HandId::MAX)?
        .iter()
        .try_for_each(|hand| hand.restore(connection, into).map(drop))?;
    tournaments::all(connection, from)?.iter().try_for_each(|summary| summary.add(connection, into).map(drop))
}

impl Store {
    /// Passes on each of a profile's hands, in the order that they were stored.
    pub(crate) fn each_hand(
        &self,
        profile: &ProfileName,
        mut each: impl FnMut(&ExportedHand) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let connection = self.connection()?;
        let Some(profile) = profile_ids::find(connection, profile)? else { return Ok(()) };
        let sql =
            format!("SELECT DISTINCT id - id % {PAGE} AS start FROM hands WHERE profile = ? ORDER BY start");
        for start in rows::<HandId, Vec<_>>(connection, &sql, [profile], |row| row.get("start"))? {
            exported(connection, profile, start..start + PAGE)?.iter().try_for_each(&mut each)?;
        }
        Ok(())
    }

    pub(crate) fn summaries(&self, profile: &ProfileName) -> Result<Vec<NewSummary>, Error> {
        let connection = self.connection()?;
        profile_ids::find(connection, profile)?.map_or(Ok(Vec::new()), |id| tournaments::all(connection, id))
    }

    /// Stores what the profile lacks of an export, in one transaction.
    pub fn restore(&mut self, name: &ProfileName, export: &Export) -> Result<Imported, Error> {
        self.write(|connection| {
            let profile = profile_ids::find_or_create(connection, name)?;
            let added = answers::restore(connection, profile, &export.answers)?;
            let mut hands = ImportedHands::default();
            for hand in &export.hands {
                hands.count(hand.restore(connection, profile)?);
            }
            for summary in &export.tournaments {
                hands.summaries += usize::from(summary.add(connection, profile)?);
            }
            let paintings =
                export.paintings.iter().map(|it| paintings::add(connection, profile, it).map(usize::from));
            Ok(Imported {
                profile: name.clone(),
                added,
                already_there: export.answers.len() - added,
                hands,
                paintings: paintings.sum::<Result<_, _>>()?,
                charts: charts::restore(connection, export.charts.as_deref(), &export.earlier_charts)?,
            })
        })
    }
}
