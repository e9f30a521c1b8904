//! One chart's very seats, or one tournament table, to be drilled in place of the schedule's pick.

use std::sync::{Arc, Mutex};

use drill_core::{Dice, DifficultyLevel, Position};
use drill_eval::PreflopSpot;
use drill_preflop::{ChartBook, OwnTable, Situation, TournamentForm};
use serde::{Deserialize, Serialize};

use crate::{Error, Exercise, Subject, lock};

/// A preflop decision at a table of some size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ChartSeats {
    /// From 2 to 9.
    pub players: usize,
    /// Such as `facing-open`.
    pub spot: String,
    /// Hero's seat.
    pub seat: Position,
    /// The opponent's, where the spot has one.
    pub versus: Option<Position>,
}

impl ChartSeats {
    /// # Errors
    /// When the spot is unknown, or those seats cannot be in it.
    pub fn situation(&self) -> Result<&'static Situation, Error> {
        let spot: PreflopSpot = self.spot.parse().map_err(Error::invalid)?;
        Situation::find(self.players, spot, self.seat, self.versus)
            .ok_or_else(|| Error::invalid("those seats cannot be in that spot at that table"))
    }
}

/// What every drill keeps to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Setting {
    /// One chart, in these seats.
    Chart(ChartSeats),
    /// Push/fold at this table.
    Tournament(TournamentForm),
}

/// The table that was last solved for drills.
#[derive(Default)]
pub(crate) struct LatestTable(Mutex<Option<(TournamentForm, Arc<OwnTable>)>>);

impl LatestTable {
    fn of(&self, form: &TournamentForm) -> Result<Arc<OwnTable>, Error> {
        let mut latest = lock(&self.0);
        if let Some((_, table)) = latest.as_ref().filter(|(solved, _)| solved == form) {
            return Ok(Arc::clone(table));
        }
        let table = Arc::new(form.solve().map(OwnTable::new).map_err(Error::invalid)?);
        *latest = Some((form.clone(), Arc::clone(&table)));
        Ok(table)
    }
}

impl Setting {
    pub(crate) fn subject(&self) -> Subject {
        match self {
            Self::Chart(_) => Subject::Charts,
            Self::Tournament(_) => Subject::PushFold,
        }
    }

    pub(crate) fn deal(
        &self,
        book: &ChartBook,
        tables: &LatestTable,
        difficulty: DifficultyLevel,
        seed: u64,
    ) -> Result<Exercise, Error> {
        let drill = match self {
            Self::Chart(seats) => book.drill_of(seats.situation()?, difficulty, seed, &mut Dice::new(seed)),
            Self::Tournament(form) => tables.of(form)?.drill(difficulty, seed),
        };
        let mut exercise =
            Exercise::from(drill.ok_or_else(|| Error::invalid("no hand has a wrong answer there"))?);
        exercise.question.setting = Some(self.clone());
        Ok(exercise)
    }
}
