//! A profile's tournament summaries: their results, and the prizes that they give to its hands.

use drill_history::{History, TournamentSummary};
use drill_review::{GameKind, GivenPrizes};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::hand_filter::UNDATED;
use crate::opponents::stored_hand;
use crate::sql::{PROFILE, ProfileId, from_json, last_row, rows, run};
use crate::{Error, HandFilter, HandId, ProfileName, Store, Time, profile_ids};

const MOST_LISTED: u32 = 50;
/// Keeps `hands` to the profile `?1`, the site `?2` and the tournament `?3`. The colon sorts after every digit.
const OF_THE_TOURNAMENT: &str =
    "profile = ?1 AND last_table BETWEEN ?2 || ' ' || ?3 || ' ' AND ?2 || ' ' || ?3 || ' :'";
/// The same for `tournaments`.
const ITS_SUMMARY: &str = "profile = ?1 AND site = ?2 AND number = ?3";

/// A summary as an export has it.
#[derive(Clone, Serialize, Deserialize)]
pub struct NewSummary {
    pub summary: TournamentSummary,
    pub added: Time,
}

/// Gives a tournament's hands the prizes of its summary, once one of them shows the starting stack. Prizes that the
/// player has typed stay.
pub(crate) fn use_the_prizes(
    connection: &Connection,
    profile: ProfileId,
    history: &History,
) -> Result<(), Error> {
    let Some((site, number)) = history.site.as_ref().zip(history.tournament_number.as_ref()) else {
        return Ok(());
    };
    let sql = format!("SELECT summary FROM tournaments WHERE {ITS_SUMMARY} AND has_unused_prizes");
    let summary =
        last_row(connection, &sql, params![profile, site, number], |row| from_json(row, "summary"))?;
    let Some(prizes) = summary.and_then(|summary| GivenPrizes::text_of(&summary, history)) else {
        return Ok(());
    };
    let sql = format!(
        "UPDATE hands SET prizes = ?4, reviewed_on = NULL WHERE {OF_THE_TOURNAMENT} AND prizes IS NULL"
    );
    run(connection, &sql, params![profile, site, number, prizes])?;
    let sql = format!("UPDATE tournaments SET has_unused_prizes = FALSE WHERE {ITS_SUMMARY}");
    run(connection, &sql, params![profile, site, number])
}

impl NewSummary {
    /// Whether it is stored. One that tells more takes the place of another of the same entry.
    pub(crate) fn add(&self, connection: &Connection, profile: ProfileId) -> Result<bool, Error> {
        let Self { summary, added } = self;
        let TournamentSummary { site, number, .. } = summary;
        let place = summary.place.unwrap_or(0);
        let json = serde_json::to_string(summary).map_err(Error::storage)?;
        let sql = format!("SELECT summary FROM tournaments WHERE {ITS_SUMMARY}");
        let mut held: Vec<TournamentSummary> =
            rows(connection, &sql, params![profile, site, number], |row| from_json(row, "summary"))?;
        held.retain(|other| summary.is_same_entry(other));
        if !held.iter().all(|other| summary.tells_more_than(other)) {
            return Ok(false);
        }
        for other in held {
            let sql = format!("DELETE FROM tournaments WHERE {ITS_SUMMARY} AND place = ?4");
            run(connection, &sql, params![profile, site, number, other.place.unwrap_or(0)])?;
        }
        run(
            connection,
            "INSERT INTO tournaments (profile, site, number, place, added, currency, cost, won, moment, has_unused_prizes, summary)
             VALUES (?, ?, ?, ?, ?5, ?, ?, ?, coalesce(unixepoch(?), ?), ?, ?)",
            params![profile, site, number, place, added, summary.currency, summary.cost, summary.won, summary.played_at, UNDATED, !summary.prizes.is_empty(), json],
        )?;
        let sql = format!(
            "SELECT id FROM hands WHERE {OF_THE_TOURNAMENT} ORDER BY +moment, id LIMIT {}",
            GivenPrizes::FIRST_HANDS
        );
        for id in
            rows::<HandId, Vec<_>>(connection, &sql, params![profile, site, number], |row| row.get("id"))?
        {
            stored_hand(connection, id)?
                .map_or(Ok(()), |hand| use_the_prizes(connection, profile, hand.history()))?;
        }
        Ok(true)
    }
}

pub(crate) fn all(connection: &Connection, profile: ProfileId) -> Result<Vec<NewSummary>, Error> {
    rows(
        connection,
        "SELECT summary, added FROM tournaments WHERE profile = ? ORDER BY rowid",
        [profile],
        |row| Ok(NewSummary { summary: from_json(row, "summary")?, added: row.get("added")? }),
    )
}

/// What the tournaments of one currency come to. Amounts are in it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct TournamentTotals {
    /// `None` for play money.
    pub currency: Option<String>,
    /// Those whose winnings are known. The other figures are of these alone.
    pub played: u32,
    /// How many won something.
    pub cashes: u32,
    pub cost: f64,
    pub won: f64,
    /// The profit as a share of the cost, where there is a cost.
    pub return_on_investment: Option<f64>,
    /// Those that won a ticket, or whose summary gives no finish.
    pub left_out: u32,
}

fn totals(row: &Row) -> rusqlite::Result<TournamentTotals> {
    let cost: f64 = row.get("cost")?;
    let won: f64 = row.get("won")?;
    Ok(TournamentTotals {
        currency: row.get("currency")?,
        played: row.get("played")?,
        cashes: row.get("cashes")?,
        cost,
        won,
        return_on_investment: (cost > 0.0).then(|| (won - cost) / cost),
        left_out: row.get("left_out")?,
    })
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Tournaments {
    pub totals: Vec<TournamentTotals>,
    /// Up to fifty, without their lists of prizes.
    pub latest: Vec<TournamentSummary>,
}

impl Store {
    /// Stores summaries in one transaction, and counts those that are new.
    pub fn add_summaries(&mut self, profile: &ProfileName, summaries: &[NewSummary]) -> Result<usize, Error> {
        self.write(|connection| {
            let profile = profile_ids::follow_or_create(connection, profile)?;
            summaries.iter().map(|summary| summary.add(connection, profile).map(usize::from)).sum()
        })
    }

    /// Its hands and their prizes stay.
    pub fn delete_summary(&mut self, profile: &ProfileName, site: &str, number: &str) -> Result<(), Error> {
        let sql = format!("DELETE FROM tournaments WHERE {PROFILE} AND site = ?2 AND number = ?3");
        self.erase(|connection| run(connection, &sql, params![profile.key(), site, number]))
    }

    /// Of a filter, the dates, the source and the format apply. None has stakes.
    pub(crate) fn tournaments(&self, filter: &HandFilter) -> Result<Tournaments, Error> {
        let of_the_format = match filter.format {
            _ if filter.stakes.is_some() => "FALSE",
            None | Some(GameKind::Tournament) => "TRUE",
            Some(GameKind::PlayMoney) => "currency IS NULL",
            Some(_) => "FALSE",
        };
        let fitting = format!(
            "FROM tournaments WHERE {PROFILE} AND moment >= ?2 AND moment < ?3 AND (?4 IS NULL OR site = ?4 COLLATE NOCASE)
                AND {of_the_format}"
        );
        let times = filter.times();
        let values = params![filter.profile.key(), times.start, times.end, filter.source];
        let sums = format!(
            "SELECT currency, count(won) AS played, count(*) FILTER (WHERE won > 0) AS cashes,
                total(cost) FILTER (WHERE won IS NOT NULL) AS cost, total(won) AS won, count(*) - count(won) AS left_out
             {fitting} GROUP BY currency ORDER BY played DESC"
        );
        let latest = format!(
            "SELECT json_set(summary, '$.prizes', json_array()) AS summary {fitting} ORDER BY moment DESC LIMIT {MOST_LISTED}"
        );
        Ok(Tournaments {
            totals: rows(self.connection()?, &sums, values, totals)?,
            latest: rows(self.connection()?, &latest, values, |row| from_json(row, "summary"))?,
        })
    }
}
