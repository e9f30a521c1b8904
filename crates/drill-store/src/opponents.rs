//! The other players in a profile's hands: each by name, and each site's as a pool.

use drill_bots::{Observed, Ratio, Read};
use drill_review::{Chances, GameKind, OwnHand, Statistic};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::sql::{PROFILE, ProfileId, from_json, last_row, name_of, named, rows, run};
use crate::{Error, HandId, ProfileName, Store, read_stored};

const POOL: &str = "";
const MOST_LISTED: u32 = 50;
/// A study locks the play after the flop, so its read needs this many flops seen.
const FLOPS_FOR_A_STUDY: u32 = 10;

/// Those of [`Observed`], and then how often each statistic was taken and could have been.
type Counts = Vec<u32>;

/// Whether a hand is put into the totals, or taken out.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Added,
    Removed,
}

impl Part {
    fn apply(self, counts: &mut Counts, change: &[u32]) {
        counts.resize(counts.len().max(change.len()), 0);
        for (count, &change) in counts.iter_mut().zip(change) {
            *count =
                if self == Self::Added { count.saturating_add(change) } else { count.saturating_sub(change) };
        }
    }
}

fn counts_of(hand: &OwnHand, seat: usize, chances: Chances) -> Counts {
    let mut observed = Observed::default();
    observed.record(hand.history().hand.table(), seat, &[]);
    let pair =
        |&statistic| [chances.of(statistic) == Some(true), chances.of(statistic).is_some()].map(u32::from);
    observed.counts().into_iter().chain(Statistic::ALL.iter().flat_map(pair)).collect()
}

fn observed(counts: &[u32]) -> Observed {
    Observed::of_counts(counts.first_chunk().copied().unwrap_or_default())
}

/// `None` where it cannot be read.
pub(crate) fn stored_hand(connection: &Connection, id: HandId) -> Result<Option<OwnHand>, Error> {
    let phh =
        last_row(connection, "SELECT phh FROM hands WHERE id = ?", [id], |row| row.get::<_, String>("phh"))?;
    Ok(phh.and_then(|phh| read_stored(&phh).ok()))
}

/// `id` is the row that holds the hand, and `chances` is by seat.
pub(crate) fn count(
    connection: &Connection,
    id: HandId,
    hand: &OwnHand,
    chances: &[Chances],
    part: Part,
) -> Result<(), Error> {
    const KEY: &str = "(profile, name, source, format) = (?, ?, ?, ?)";
    let sql = "SELECT profile, source FROM hands WHERE id = ?";
    let owner = last_row(connection, sql, [id], |row| Ok((row.get("profile")?, row.get("source")?)))?;
    let (profile, source): (ProfileId, String) = owner.ok_or(Error::UnknownHand)?;
    let format = name_of(GameKind::of(hand.history()));
    let change = |name: &str, change: &[u32]| {
        let key = params![profile, name, source, format];
        let sql = format!("SELECT counts FROM opponents WHERE {KEY}");
        let mut counts = last_row(connection, &sql, key, |row| from_json(row, "counts"))?.unwrap_or_default();
        part.apply(&mut counts, change);
        match observed(&counts).hands() {
            0 => run(connection, &format!("DELETE FROM opponents WHERE {KEY}"), key),
            hands => run(
                connection,
                "REPLACE INTO opponents (profile, name, source, format, hands, counts) VALUES (?, ?, ?, ?, ?, ?)",
                params![
                    profile,
                    name,
                    source,
                    format,
                    hands,
                    serde_json::to_string(&counts).map_err(Error::storage)?
                ],
            ),
        }
    };
    let mut pool = Counts::new();
    for (seat, &chances) in chances.iter().enumerate().filter(|&(seat, _)| seat != hand.hero()) {
        let counts = counts_of(hand, seat, chances);
        Part::Added.apply(&mut pool, &counts);
        hand.history().lasting_name(seat).map_or(Ok(()), |name| change(name, &counts))?;
    }
    change(POOL, &pool)
}

/// The same for a hand that is only in the database.
pub(crate) fn recount(connection: &Connection, id: HandId, part: Part) -> Result<(), Error> {
    let counted =
        |hand: OwnHand| count(connection, id, &hand, &Chances::in_a_hand(&hand.history().hand), part);
    stored_hand(connection, id)?.map_or(Ok(()), counted)
}

/// Some of a profile's opponents. A field that is left out keeps all.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct OpponentFilter {
    pub profile: ProfileName,
    /// Part of a name.
    pub name: Option<String>,
    pub source: Option<String>,
    pub format: Option<GameKind>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Figure {
    pub statistic: Statistic,
    pub title: &'static str,
    pub ratio: Ratio,
}

/// One player of one site in one kind of game, or all of them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Opponent {
    /// `None` for the pool.
    pub name: Option<String>,
    pub source: String,
    pub format: GameKind,
    /// A pool has one for each of its players in a hand.
    pub hands: u32,
    pub figures: Vec<Figure>,
    /// `None` for a small sample, and for a pool, which has players of every kind.
    pub read: Option<Read>,
    /// The read's family, in words.
    pub kind_of_player: Option<String>,
    /// A study's `read`, where the sample supports one.
    pub study_read: Option<String>,
}

fn opponent(row: &Row) -> rusqlite::Result<Opponent> {
    let counts: Counts = from_json(row, "counts")?;
    let observed = observed(&counts);
    let name = Some(row.get::<_, String>("name")?).filter(|name| name != POOL);
    let source: String = row.get("source")?;
    let (pairs, _) = counts.get(Observed::COUNTS..).unwrap_or_default().as_chunks();
    let figure = |(&statistic, &[count, chances]): (&Statistic, &[u32; 2])| Figure {
        statistic,
        title: statistic.title(),
        ratio: Ratio { count, chances },
    };
    let label = name.clone().unwrap_or_else(|| format!("the {source} pool"));
    let read = observed.read().filter(|_| name.is_some());
    let flops = pairs.get(Statistic::WentToShowdown as usize).map_or(0, |&[_, chances]| chances);
    Ok(Opponent {
        format: named(row, "format")?,
        hands: observed.hands(),
        figures: Statistic::ALL.iter().zip(pairs).map(figure).collect(),
        read,
        kind_of_player: read.map(|read| read.family.to_string()),
        study_read: observed
            .leaning_factors()
            .filter(|_| flops >= FLOPS_FOR_A_STUDY)
            .map(|[folds, bluffs]| format!("{folds:.2},{bluffs:.2},{label}")),
        name,
        source,
    })
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Opponents {
    pub pools: Vec<Opponent>,
    /// The fifty with the most hands.
    pub players: Vec<Opponent>,
}

impl Store {
    pub fn opponents(&self, filter: &OpponentFilter) -> Result<Opponents, Error> {
        let list = |which: &str, order: &str, name: &str| {
            let sql = format!(
                "SELECT name, source, format, counts FROM opponents WHERE {PROFILE} AND {which}
                    AND (?3 IS NULL OR source = ?3) AND (?4 IS NULL OR format = ?4)
                 ORDER BY {order} DESC LIMIT {MOST_LISTED}"
            );
            let values = params![filter.profile.key(), name, filter.source, filter.format.map(name_of)];
            rows(self.connection()?, &sql, values, opponent)
        };
        let sought = filter.name.as_deref().unwrap_or_default().trim();
        // A plus keeps SQLite from that column's index.
        Ok(Opponents {
            pools: list("name = ?2", "+hands", POOL)?,
            players: list("+name != '' AND instr(lower(name), lower(?2))", "hands", sought)?,
        })
    }
}
