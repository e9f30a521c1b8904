//! Stores a profile's own hands, and what their reviews find.

use drill_core::Street;
use drill_history::read_histories;
use drill_review::{GivenPrizes, MistakeKey, OwnHand, Statistic};
use rusqlite::{Connection, Row, params};

use crate::sql::{PROFILE, last_row, name_of, parsed, rows, run};
use crate::{DAY, Error, Findings, ProfileName, Store};

/// The condition that a row of `comparisons` is of a row of `mistakes`, whose key has the turn in hexadecimal.
pub(crate) const IS_OF_THE_MISTAKE: &str = "comparisons.hand = mistakes.hand AND comparisons.cost > 0
    AND substr(mistakes.key, 11, 2) = printf('%02x', comparisons.turn)";

/// A stored hand's own number. No other hand of the database ever gets it.
pub type HandId = i64;

/// One hand that we wrote as PHH, with its `_hero`.
pub fn read_stored(phh: &str) -> Result<OwnHand, Error> {
    let history = read_histories(phh).next().ok_or(Error::UnknownHand)?.map_err(Error::storage)?;
    OwnHand::new(history, None).map_err(Error::storage)
}

/// Prizes as a player types them, such as `50, 30, 20`.
pub fn read_prizes(text: &str) -> Result<GivenPrizes, Error> {
    text.parse().map_err(Error::invalid)
}

pub(crate) fn is_for_every_table(prizes: &str) -> bool {
    read_prizes(prizes).is_ok_and(|prizes| prizes.is_for_every_table())
}

/// A hand as it is stored, with what its review needs.
#[derive(Clone)]
pub struct StoredHand {
    id: HandId,
    phh: String,
    pub prizes: Option<String>,
}

impl StoredHand {
    const SELECT: &str = "SELECT id, phh, prizes FROM hands";

    fn of_row(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { id: row.get("id")?, phh: row.get("phh")?, prizes: row.get("prizes")? })
    }

    pub fn read(&self) -> Result<OwnHand, Error> {
        read_stored(&self.phh)
    }
}

/// The findings on a hand as it was stored.
pub struct HandReview {
    pub hand: StoredHand,
    pub findings: Findings,
}

impl HandReview {
    /// It is dropped where the hand has meanwhile been deleted, replaced by a better copy, or given other prizes.
    fn save(&self, connection: &Connection) -> Result<(), Error> {
        let StoredHand { id, phh, prizes } = &self.hand;
        let sql = "SELECT id FROM hands WHERE id = ? AND phh = ? AND prizes IS ?";
        let unchanged: Vec<HandId> = rows(connection, sql, params![id, phh, prizes], |row| row.get("id"))?;
        unchanged.into_iter().try_for_each(|id| self.findings.save(connection, id))
    }
}

impl Store {
    pub fn hand(&self, id: HandId) -> Result<StoredHand, Error> {
        let sql = format!("{} WHERE id = ?", StoredHand::SELECT);
        last_row(self.connection()?, &sql, [id], StoredHand::of_row)?.ok_or(Error::UnknownHand)
    }

    /// The latest day first, and its biggest pots first.
    pub fn hands_to_review(&self, profile: &ProfileName, most: u32) -> Result<Vec<StoredHand>, Error> {
        // Each way to lack a review is a range of the index, so the hands that have one are never read.
        let stale = |sign| {
            format!(
                "= (SELECT reviewed_on FROM hands WHERE {PROFILE} AND reviewed_on {sign} {})",
                self.grounds.0
            )
        };
        for lack in ["IS NULL".to_owned(), stale('<'), stale('>')] {
            let sql = format!(
                "{} WHERE {PROFILE} AND reviewed_on {lack} ORDER BY moment / {DAY} DESC, pot DESC LIMIT ?2",
                StoredHand::SELECT
            );
            let hands: Vec<_> =
                rows(self.connection()?, &sql, params![profile.key(), most], StoredHand::of_row)?;
            if !hands.is_empty() {
                return Ok(hands);
            }
        }
        Ok(Vec::new())
    }

    /// The hand of a mistake, where it has no review that counts.
    pub fn unreviewed_hand(
        &self,
        profile: &ProfileName,
        mistake: MistakeKey,
    ) -> Result<Option<HandId>, Error> {
        let sql = format!(
            "SELECT id FROM hands WHERE {PROFILE} AND identity GLOB ?2 AND NOT {}",
            self.is_reviewed()
        );
        let pattern = format!("{}*", mistake.hand());
        last_row(self.connection()?, &sql, [profile.key(), pattern], |row| row.get("id"))
    }

    pub fn save_reviews(&mut self, reviews: &[HandReview]) -> Result<(), Error> {
        self.write(|connection| reviews.iter().try_for_each(|review| review.save(connection)))
    }

    /// Gives prizes to a hand and to the others that they hold for, whose reviews then no longer count. It counts them.
    /// Prizes with the entries hold for the whole tournament, and so does taking those away. Others hold for its last table.
    pub fn set_prizes(
        &mut self,
        profile: &ProfileName,
        id: HandId,
        prizes: Option<&str>,
    ) -> Result<u32, Error> {
        let before = self.hand(id)?.prizes;
        let update = |prizes: Option<&str>, connection: &Connection, others: &str| {
            let sql = format!(
                "WITH this AS (SELECT last_table AS its_table FROM hands WHERE {PROFILE} AND id = ?2)
                 UPDATE hands SET reviewed_on = iif(prizes IS ?3, reviewed_on, NULL), prizes = ?3
                 WHERE {PROFILE} AND (id = ?2 OR EXISTS (SELECT 1 FROM this WHERE {others}))"
            );
            run(connection, &sql, params![profile.key(), id, prizes])?;
            Some(connection.changes() as u32).filter(|&hands| hands > 0).ok_or(Error::UnknownHand)
        };
        let of_the_tournament = "rtrim(last_table, '0123456789') = rtrim(its_table, '0123456789')";
        self.write(|connection| {
            if prizes.is_some_and(is_for_every_table) {
                return update(prizes, connection, of_the_tournament);
            }
            let cleared = before.as_deref().filter(|text| is_for_every_table(text));
            let cleared = cleared.map(|_| update(None, connection, of_the_tournament)).transpose()?;
            let given = update(prizes, connection, "last_table = its_table")?;
            Ok(cleared.filter(|_| prizes.is_none()).unwrap_or(given))
        })
    }

    /// The condition that a row of `mistakes` is the profile's, and is of a review which still counts.
    fn is_a_mistake(&self) -> String {
        format!("{PROFILE} AND (SELECT {} FROM hands WHERE id = hand)", self.is_reviewed())
    }

    /// The costliest first. With a statistic, only those that were on its wrong side.
    pub(crate) fn mistake_keys(
        &self,
        profile: &ProfileName,
        statistic: Option<Statistic>,
    ) -> Result<Vec<(Street, String)>, Error> {
        let sql = format!(
            "SELECT street, key FROM mistakes WHERE {}
             AND (?2 IS NULL OR EXISTS (SELECT 1 FROM comparisons WHERE {IS_OF_THE_MISTAKE} AND statistic = ?2))
             ORDER BY cost DESC, key",
            self.is_a_mistake()
        );
        rows(self.connection()?, &sql, params![profile.key(), statistic.map(name_of)], |row| {
            Ok((parsed(row, "street", str::parse)?, row.get("key")?))
        })
    }

    /// The hand in which the profile made this mistake.
    pub fn hand_of(&self, profile: &ProfileName, mistake: MistakeKey) -> Result<StoredHand, Error> {
        let sql = format!("SELECT hand FROM mistakes WHERE {} AND key GLOB ?2", self.is_a_mistake());
        let pattern = format!("{mistake}:*");
        let found = last_row(self.connection()?, &sql, [profile.key(), pattern], |row| row.get("hand"))?;
        let gone = || Error::invalid("that drill is not among the mistakes in this profile's hands");
        self.hand(found.ok_or_else(gone)?)
    }
}
