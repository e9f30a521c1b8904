//! Stores a profile's own hands, and what their reviews find.

use drill_core::{Cards, Street};
use drill_review::{Mark, OwnHand, PotKind};
use rusqlite::{Connection, params};

use super::{PROFILE, ProfileId, Store, parsed, profiles, rows, run};
use crate::hands::{identity, read_stored};
use crate::mistake_drills::MistakeKey;
use crate::{Error, HandId, HandScore, ProfileName, Time};

/// A hand in the form that is stored. It is made outside the store's lock.
pub(crate) struct NewHand {
    identity: String,
    source: String,
    phh: String,
    hand: OwnHand,
}

impl NewHand {
    pub(crate) fn new(hand: OwnHand, source: &str) -> Self {
        Self { identity: identity(&hand), source: source.to_owned(), phh: hand.history().to_string(), hand }
    }

    /// Whether it was new to the profile.
    fn insert(&self, connection: &Connection, profile: ProfileId, now: Time) -> Result<bool, Error> {
        let Self { identity, source, phh, hand } = self;
        let history = hand.history();
        let table = history.hand.table();
        run(
            connection,
            "INSERT INTO hands
                 (profile, identity, added, played_at, source, number, position, cards, board, pot_kind, pot, net, phh)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            params![
                profile,
                identity,
                now,
                history.played_at,
                source,
                hand.number(),
                table.position(hand.hero()).abbreviation(),
                history.hand.view(hand.hero()).map(|view| view.hand.to_string()),
                format!("{:#}", Cards(table.board().cards())),
                serde_json::json!(PotKind::of(table)).to_string(),
                hand.pot_played_for(),
                hand.net(),
                phh,
            ],
        )?;
        Ok(connection.changes() > 0)
    }
}

/// What is kept of a hand's verdicts.
pub(crate) struct Review {
    pub(crate) hand: HandId,
    /// Each graded decision, with the key of its drill where it is a mistake that has one.
    pub(crate) marks: Vec<(Mark, Option<String>)>,
}

impl Review {
    /// A hand that has been deleted meanwhile stays deleted.
    fn save(&self, connection: &Connection) -> Result<(), Error> {
        let marks: Vec<_> = self.marks.iter().map(|&(mark, _)| mark).collect();
        let score = HandScore::of(&marks);
        run(
            connection,
            "UPDATE hands SET ev_lost = ?, estimated_loss = ?, mistakes = ?, estimated_mistakes = ?, marks = ?
             WHERE id = ?",
            params![
                score.ev_lost,
                score.estimated_loss,
                score.mistakes,
                score.estimated_mistakes,
                serde_json::to_string(&marks).map_err(Error::storage)?,
                self.hand,
            ],
        )?;
        run(connection, "DELETE FROM mistakes WHERE hand = ?", [self.hand])?;
        let mut drills = self.marks.iter().filter_map(|(mark, key)| Some((mark, key.as_ref()?)));
        drills.try_for_each(|(mark, key)| {
            run(
                connection,
                "INSERT INTO mistakes (hand, key, profile, street, cost)
                 SELECT id, ?, profile, ?, ? FROM hands WHERE id = ?",
                params![key, mark.street.to_string(), mark.cost(), self.hand],
            )
        })
    }
}

pub(super) fn clear(connection: &Connection, profile: ProfileId) -> Result<(), Error> {
    run(connection, "DELETE FROM mistakes WHERE profile = ?", [profile])?;
    run(connection, "DELETE FROM hands WHERE profile = ?", [profile])
}

/// Gives one profile's hands to another. Those that both have stay behind.
pub(super) fn transfer(connection: &Connection, from: ProfileId, into: ProfileId) -> Result<(), Error> {
    run(connection, "UPDATE OR IGNORE hands SET profile = ? WHERE profile = ?", [into, from])?;
    let sql = "UPDATE mistakes SET profile = (SELECT profile FROM hands WHERE id = hand) WHERE profile = ?";
    run(connection, sql, [from])
}

impl Store {
    /// Stores those that the profile lacks, in one transaction, and counts them.
    pub(crate) fn add_hands(
        &mut self,
        profile: &ProfileName,
        hands: &[NewHand],
        now: Time,
    ) -> Result<usize, Error> {
        if hands.is_empty() {
            return Ok(0);
        }
        self.write(|connection| {
            let profile = profiles::find_or_create(connection, profile)?;
            hands.iter().map(|hand| hand.insert(connection, profile, now).map(usize::from)).sum()
        })
    }

    pub(crate) fn hand(&self, id: HandId) -> Result<OwnHand, Error> {
        let sql = "SELECT phh FROM hands WHERE id = ?";
        let mut found: Vec<String> = rows(self.connection()?, sql, [id], |row| row.get("phh"))?;
        read_stored(&found.pop().ok_or(Error::UnknownHand)?)
    }

    /// As PHH, the biggest pots first.
    pub(crate) fn hands_to_review(
        &self,
        profile: &ProfileName,
        most: u32,
    ) -> Result<Vec<(HandId, String)>, Error> {
        let sql =
            format!("SELECT id, phh FROM hands WHERE {PROFILE} AND marks IS NULL ORDER BY pot DESC LIMIT ?2");
        rows(self.connection()?, &sql, params![profile.key(), most], |row| {
            Ok((row.get("id")?, row.get("phh")?))
        })
    }

    pub(crate) fn save_reviews(&mut self, reviews: &[Review]) -> Result<(), Error> {
        self.write(|connection| reviews.iter().try_for_each(|review| review.save(connection)))
    }

    /// The costliest first.
    pub(super) fn mistake_keys(&self, profile: &ProfileName) -> Result<Vec<(Street, String)>, Error> {
        let sql = format!("SELECT street, key FROM mistakes WHERE {PROFILE} ORDER BY cost DESC, key");
        rows(self.connection()?, &sql, [profile.key()], |row| {
            Ok((parsed(row, "street", str::parse)?, row.get("key")?))
        })
    }

    /// The hand in which the profile made this mistake.
    pub(crate) fn hand_of(&self, profile: &ProfileName, mistake: MistakeKey) -> Result<OwnHand, Error> {
        let sql = format!("SELECT hand FROM mistakes WHERE {PROFILE} AND key GLOB ?2");
        let pattern = format!("{mistake}:*");
        let mut found: Vec<HandId> =
            rows(self.connection()?, &sql, [profile.key(), pattern], |row| row.get("hand"))?;
        let gone = || Error::invalid("that drill is of a hand that this profile does not have");
        self.hand(found.pop().ok_or_else(gone)?)
    }
}
