//! What a seat is called at its own table.

use std::fmt;

use crate::{PhraseValue, Position};

const FOURTH: &str = "UTG+3";

/// A [`Position`]'s name, or UTG+3 for the fourth of ten seats, which has no position of its own and plays as UTG+2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatName(Option<Position>);

impl From<Position> for SeatName {
    fn from(position: Position) -> Self {
        Self(Some(position))
    }
}

impl SeatName {
    /// The fourth of ten seats to act.
    pub const UTG3: Self = Self(None);

    pub fn abbreviation(self) -> &'static str {
        self.0.map_or(FOURTH, Position::abbreviation)
    }

    pub fn player(self) -> &'static str {
        self.0.map_or(FOURTH, Position::player)
    }

    pub fn place(self) -> &'static str {
        self.0.map_or("at UTG+3", Position::place)
    }
}

impl fmt::Display for SeatName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(position) => position.fmt(f),
            None => f.pad(FOURTH),
        }
    }
}

impl From<SeatName> for PhraseValue {
    fn from(name: SeatName) -> Self {
        Self::Seat { value: name.0.unwrap_or(Position::UTG2), text: name.player().to_owned() }
    }
}
