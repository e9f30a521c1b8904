//! Adds hands to a profile, each once.

use drill_core::Cards;
use drill_history::History;
use drill_review::{Arrival, Chances, GameKind, OwnHand, PotKind};
use rusqlite::{Connection, params};

use crate::hand_filter::UNDATED;
use crate::hands::is_for_every_table;
use crate::opponents::{self, Part};
use crate::sql::{ProfileId, last_row, name_of, rows, run};
use crate::{Error, HandId, ProfileName, Store, Time, profile_ids, read_stored, tournaments};

pub struct NewHand {
    pub hand: OwnHand,
    pub source: String,
    pub added: Time,
}

/// Names a tournament and the chips at the table. Once one table is left, every hand has the same.
fn last_table(history: &History) -> Option<String> {
    let chips: u64 = history.hand.table().setup().stacks.iter().sum();
    Some(format!("{} {} {chips}", history.site.as_ref()?, history.tournament_number.as_ref()?))
}

/// Those that were given for another hand, and that hold for this one too.
fn known_prizes(
    connection: &Connection,
    profile: ProfileId,
    history: &History,
) -> Result<Option<String>, Error> {
    let Some(table) = last_table(history) else { return Ok(None) };
    let tournament = table.trim_end_matches(|letter: char| letter.is_ascii_digit());
    // The colon sorts after every digit.
    let sql = "SELECT prizes, max(last_table = ?2) AS is_of_the_table FROM hands
               WHERE profile = ?1 AND last_table BETWEEN ?3 AND ?3 || ':' AND prizes IS NOT NULL GROUP BY prizes";
    let given: Vec<(String, bool)> = rows(connection, sql, params![profile, table, tournament], |row| {
        Ok((row.get("prizes")?, row.get("is_of_the_table")?))
    })?;
    let fitting =
        given.into_iter().filter(|(prizes, is_of_the_table)| *is_of_the_table || is_for_every_table(prizes));
    Ok(fitting.max_by_key(|&(_, is_of_the_table)| is_of_the_table).map(|(prizes, _)| prizes))
}

/// The profile's copy of a hand, as PHH.
fn held(
    connection: &Connection,
    profile: ProfileId,
    hand: &OwnHand,
) -> Result<Option<(HandId, String)>, Error> {
    let sql = "SELECT id, phh FROM hands WHERE profile = ? AND identity = ?";
    last_row(connection, sql, params![profile, hand.digest()], |row| Ok((row.get("id")?, row.get("phh")?)))
}

/// Stores the figures that follow from a hand, and counts its other players.
fn write_the_facts(connection: &Connection, id: HandId, hand: &OwnHand) -> Result<(), Error> {
    let history = hand.history();
    let chances = Chances::in_a_hand(&history.hand);
    run(
        connection,
        "UPDATE hands SET format = ?, currency = ?, big_blind = ?, depth = ?, all_in_net = ?, chances = ?, taken = ?,
            moment = coalesce(unixepoch(played_at), ?, added)
         WHERE id = ?",
        params![
            name_of(GameKind::of(history)),
            history.currency,
            f64::from(history.amount(history.hand.table().setup().min_bet)),
            hand.depth(),
            hand.all_in_net(),
            chances[hand.hero()].had,
            chances[hand.hero()].taken,
            history.site.is_some().then_some(UNDATED),
            id,
        ],
    )?;
    opponents::count(connection, id, hand, &chances, Part::Added)
}

/// For the hands that were stored with no such figures. One that cannot be read stays without them.
pub(crate) fn fill_in_the_facts(connection: &Connection) -> Result<(), Error> {
    let ids: Vec<HandId> =
        rows(connection, "SELECT id FROM hands WHERE format IS NULL", [], |row| row.get("id"))?;
    ids.into_iter().try_for_each(|id| match opponents::stored_hand(connection, id)? {
        Some(hand) => write_the_facts(connection, id, &hand),
        None => Ok(()),
    })
}

impl NewHand {
    /// A better copy takes the place of the stored one, keeps its ID and prizes, and is reviewed again.
    fn write(&self, hand: &OwnHand, connection: &Connection, profile: ProfileId) -> Result<(), Error> {
        let history = hand.history();
        let table = history.hand.table();
        run(
            connection,
            "INSERT INTO hands
                 (profile, identity, added, played_at, source, number, position, cards, board, pot_kind, pot, net, phh,
                  last_table, prizes)
             VALUES (?1, ?, ?, ?4, ?, ?, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
             ON CONFLICT DO UPDATE SET (played_at, position, cards, board, pot_kind, pot, net, phh, last_table, reviewed_on)
                 = (?4, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, NULL)",
            params![
                profile,
                hand.digest(),
                self.added,
                history.played_at,
                self.source,
                hand.number(),
                table.position(hand.hero()).abbreviation(),
                history.hand.view(hand.hero()).map(|view| view.hand.to_string()),
                format!("{:#}", Cards(table.board().cards())),
                serde_json::json!(PotKind::of(table)).to_string(),
                hand.pot_played_for(),
                hand.net(),
                history.to_string(),
                last_table(history),
                known_prizes(connection, profile, history)?,
            ],
        )
    }

    /// Gives the ID of the row that now holds the hand.
    pub(crate) fn add(
        &self,
        connection: &Connection,
        profile: ProfileId,
    ) -> Result<(HandId, Arrival), Error> {
        let stored =
            |hand: &OwnHand| held(connection, profile, hand)?.map(|(_, phh)| read_stored(&phh)).transpose();
        let (hand, arrival) = self.hand.clone().arrive(stored)?;
        let id = || Ok::<_, Error>(held(connection, profile, &hand)?.ok_or(Error::UnknownHand)?.0);
        if arrival == Arrival::Repeat {
            return Ok((id()?, arrival));
        }
        if arrival == Arrival::BetterCopy {
            opponents::recount(connection, id()?, Part::Removed)?;
        }
        self.write(&hand, connection, profile)?;
        let id = id()?;
        write_the_facts(connection, id, &hand)?;
        tournaments::use_the_prizes(connection, profile, hand.history())?;
        Ok((id, arrival))
    }
}

impl Store {
    /// Stores hands in one transaction, and says what each was.
    pub fn add_hands(&mut self, profile: &ProfileName, hands: &[NewHand]) -> Result<Vec<Arrival>, Error> {
        self.write(|connection| {
            let profile = profile_ids::follow_or_create(connection, profile)?;
            hands.iter().map(|hand| Ok(hand.add(connection, profile)?.1)).collect()
        })
    }
}
