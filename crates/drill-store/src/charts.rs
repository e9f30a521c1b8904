//! The player's own preflop charts, which every profile shares. Those that are replaced are kept.

use drill_eval::Charts;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use crate::sql::{last_row, rows, run};
use crate::{Error, Store, Time};

/// Charts that were once saved, and are no longer in use.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct EarlierCharts {
    /// When they were set aside.
    pub time: Time,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum RestoredCharts {
    /// It had none.
    None,
    InUse,
    /// Others are in use, so they are among the earlier ones.
    SetAside,
}

fn in_use(connection: &Connection) -> Result<Option<String>, Error> {
    last_row(connection, "SELECT text FROM charts", [], |row| row.get("text"))
}

fn replace(connection: &Connection, text: Option<&str>) -> Result<(), Error> {
    run(connection, "REPLACE INTO earlier_charts (time, text) SELECT unixepoch(), text FROM charts", [])?;
    run(connection, "DELETE FROM earlier_charts WHERE text = ?", [text])?;
    run(connection, "DELETE FROM charts", [])?;
    text.map_or(Ok(()), |text| run(connection, "INSERT INTO charts (id, text) VALUES (1, ?)", [text]))
}

/// Adds an export's charts. Any that are in use here stay in use.
pub(crate) fn restore(
    connection: &Connection,
    text: Option<&str>,
    earlier: &[EarlierCharts],
) -> Result<RestoredCharts, Error> {
    let set_aside = "INSERT OR IGNORE INTO earlier_charts (time, text)
                     SELECT coalesce(?1, unixepoch()), ?2 WHERE ?2 NOT IN (SELECT text FROM charts)";
    earlier.iter().rev().try_for_each(|it| run(connection, set_aside, params![it.time, it.text]))?;
    match (text, in_use(connection)?) {
        (None, _) => Ok(RestoredCharts::None),
        (Some(text), Some(own)) if own != text => {
            run(connection, set_aside, params![None::<Time>, text]).map(|()| RestoredCharts::SetAside)
        }
        (Some(_), _) => replace(connection, text).map(|()| RestoredCharts::InUse),
    }
}

/// `65s+` as schema 5 read it, which is `65s`.
fn with_lone_connectors(text: &str) -> String {
    const RANKS: &str = "AKQJT98765432";
    let is_connector = |hand: &str| {
        let ranks = hand.trim_end_matches(['s', 'o', 'S', 'O']).to_uppercase();
        ranks.len() == 2 && RANKS.contains(&ranks)
    };
    let ends_with_one =
        |text: &&str| text.rsplit(|mark: char| !mark.is_alphanumeric()).next().is_some_and(is_connector);
    text.split_inclusive('+')
        .map(|part| part.strip_suffix('+').filter(ends_with_one).unwrap_or(part))
        .collect()
}

/// Turns the chart that starts at a line into comments.
fn without_chart_at(text: &str, line: usize) -> String {
    let mut is_within = false;
    let commented = text.lines().zip(1..).map(|(text, number)| {
        let is_heading = text
            .trim_start()
            .strip_prefix('[')
            .is_some_and(|rest| rest.trim_start().starts_with(char::is_alphabetic));
        is_within = number == line || is_within && !is_heading;
        format!("{}{text}\n", if is_within { "# " } else { "" })
    });
    commented.collect()
}

/// Mends charts that schema 5 took and that no longer read, so that they mean what they did. A chart of a spot that never
/// comes up was never used. The text as it was is kept among the earlier ones.
pub(crate) fn migrate(connection: &Connection) -> Result<(), Error> {
    let Some(stored) = in_use(connection)?.filter(|text| text.parse::<Charts>().is_err()) else {
        return Ok(());
    };
    let mut text = with_lone_connectors(&stored);
    for _ in stored.lines() {
        match text.parse::<Charts>() {
            Ok(_) => return replace(connection, Some(&text)),
            Err(error) => text = without_chart_at(&text, error.line),
        }
    }
    replace(connection, None)
}

impl Store {
    pub fn charts(&self) -> Result<Option<String>, Error> {
        in_use(self.connection()?)
    }

    /// The latest first.
    pub fn earlier_charts(&self) -> Result<Vec<EarlierCharts>, Error> {
        let sql = "SELECT time, text FROM earlier_charts ORDER BY time DESC, id DESC";
        rows(self.connection()?, sql, [], |row| {
            Ok(EarlierCharts { time: row.get("time")?, text: row.get("text")? })
        })
    }

    pub fn save_charts(&mut self, text: Option<&str>) -> Result<(), Error> {
        self.write(|connection| replace(connection, text))
    }
}
