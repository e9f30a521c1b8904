//! What is kept of a hand's review.

use drill_core::Street;
use drill_review::{Comparison, HandScore, Mark};
use rusqlite::{Connection, Row, params};
use serde::{Deserialize, Serialize};

use crate::sql::{name_of, named, parsed, rows, run};
use crate::{Error, Grounds, HandId};

/// A mistake that comes back as a drill.
#[derive(Clone, Serialize, Deserialize)]
pub struct MistakeDrill {
    pub key: String,
    pub street: Street,
    pub cost: f32,
}

/// What is kept of a hand's verdicts.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Findings {
    pub grounds: Grounds,
    /// One for each decision that counts.
    pub marks: Vec<Mark>,
    pub not_counted: u32,
    pub drills: Vec<MistakeDrill>,
    #[serde(default)]
    pub comparisons: Vec<Comparison>,
}

/// From a row of `marks`.
pub(crate) fn mark(row: &Row) -> rusqlite::Result<Mark> {
    Ok(Mark {
        turn: row.get::<_, u32>("turn")? as usize,
        street: named(row, "street")?,
        position: named(row, "position")?,
        pot_kind: named(row, "pot_kind")?,
        played: named(row, "played")?,
        best: named(row, "best")?,
        grade: named(row, "grade")?,
        basis: named(row, "basis")?,
        ev_lost: row.get("ev_lost")?,
    })
}

/// From a row of `comparisons`.
pub(crate) fn comparison(row: &Row) -> rusqlite::Result<Comparison> {
    Ok(Comparison {
        statistic: named(row, "statistic")?,
        turn: row.get("turn")?,
        is_taken: row.get("is_taken")?,
        solver: row.get("solver")?,
        cost: row.get("cost")?,
    })
}

fn drill(row: &Row) -> rusqlite::Result<MistakeDrill> {
    Ok(MistakeDrill {
        key: row.get("key")?,
        street: parsed(row, "street", str::parse)?,
        cost: row.get("cost")?,
    })
}

fn save_mark(connection: &Connection, hand: HandId, mark: &Mark) -> Result<(), Error> {
    run(
        connection,
        "REPLACE INTO marks (hand, turn, street, position, pot_kind, played, best, grade, basis, ev_lost)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            hand,
            mark.turn as u32,
            name_of(mark.street),
            name_of(mark.position),
            name_of(mark.pot_kind),
            name_of(mark.played),
            name_of(mark.best),
            name_of(mark.grade),
            name_of(mark.basis),
            mark.ev_lost,
        ],
    )
}

impl Findings {
    /// Fills in the lists of a hand's findings.
    pub(crate) fn with_lists(self, connection: &Connection, hand: HandId) -> Result<Self, Error> {
        Ok(Self {
            marks: rows(connection, "SELECT * FROM marks WHERE hand = ? ORDER BY turn", [hand], mark)?,
            drills: rows(connection, "SELECT key, street, cost FROM mistakes WHERE hand = ?", [hand], drill)?,
            comparisons: rows(connection, "SELECT * FROM comparisons WHERE hand = ?", [hand], comparison)?,
            ..self
        })
    }

    pub(crate) fn save(&self, connection: &Connection, hand: HandId) -> Result<(), Error> {
        let score = HandScore::of(&self.marks, self.not_counted);
        run(
            connection,
            "UPDATE hands SET ev_lost = ?, mistakes = ?, not_counted = ?, reviewed_on = ? WHERE id = ?",
            params![score.ev_lost, score.mistakes, score.not_counted, self.grounds.0, hand],
        )?;
        for table in ["marks", "mistakes", "comparisons"] {
            run(connection, &format!("DELETE FROM {table} WHERE hand = ?"), [hand])?;
        }
        self.marks.iter().try_for_each(|mark| save_mark(connection, hand, mark))?;
        for Comparison { statistic, turn, is_taken, solver, cost } in &self.comparisons {
            run(
                connection,
                "REPLACE INTO comparisons (hand, statistic, turn, is_taken, solver, cost) VALUES (?, ?, ?, ?, ?, ?)",
                params![hand, name_of(statistic), turn, is_taken, solver, cost],
            )?;
        }
        self.drills.iter().try_for_each(|drill| {
            run(
                connection,
                "REPLACE INTO mistakes (hand, key, profile, street, cost)
                 SELECT id, ?, profile, ?, ? FROM hands WHERE id = ?",
                params![drill.key, drill.street.to_string(), drill.cost, hand],
            )
        })
    }
}
