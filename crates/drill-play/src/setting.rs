//! One chart's very seats, or one tournament table, to be drilled in place of the schedule's pick.

use drill_core::Position;
use drill_eval::PreflopSpot;
use drill_preflop::{ChartBook, PreflopPlace, Situation, TournamentForm};
use serde::{Deserialize, Serialize};

use crate::Error;

/// A preflop decision at a table of some size.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ChartSeats {
    /// From 2 to 9.
    pub players: usize,
    /// Such as `facing-open`.
    pub spot: String,
    pub seat: Position,
    /// The opponent's, where the spot has one.
    pub versus: Option<Position>,
    /// Everyone's stack in big blinds, where that is not 100.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stack: Option<u32>,
}

impl ChartSeats {
    pub fn at_its_depth(&self, book: &ChartBook) -> Result<ChartBook, Error> {
        book.at_depth(self.stack.map_or(Situation::DEPTH, u64::from)).map_err(Error::invalid)
    }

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
pub enum Setting {
    Chart(ChartSeats),
    /// Push/fold at this table.
    Tournament(TournamentForm),
    /// One decision of a solved preflop game.
    Preflop(Box<PreflopPlace>),
}
