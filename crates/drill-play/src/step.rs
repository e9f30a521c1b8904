//! A picture of the table. Amounts are chips.

use drill_core::Card;
use drill_table::{Chips, Hand, Next};
use serde::Serialize;

use crate::session::SeatState;

/// The table at one moment of a hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    /// Clockwise from hero.
    pub seats: Vec<SeatState>,
    pub board: Vec<Card>,
    /// Every chip in the middle, this street's bets included.
    pub pot: Chips,
    /// Whether the pots have been awarded.
    pub is_over: bool,
    /// Whose turn it is, among the seats.
    pub acting: Option<usize>,
    /// How many moves have been made. A verdict's `turn` is the same count.
    pub turn: usize,
    /// How many lines of the log have happened.
    pub lines: usize,
}

impl Step {
    pub fn new(hand: &Hand, hero: usize, name: impl Fn(usize) -> String) -> Self {
        let table = hand.table();
        let count = table.seats().len();
        let from_hero = (0..count).map(|place| (hero + place) % count);
        Self {
            seats: from_hero.map(|seat| SeatState::new(hand, seat, hero, name(seat))).collect(),
            board: table.board().cards().to_vec(),
            pot: table.pot(),
            is_over: table.next() == Next::Over,
            acting: table.legal().map(|legal| (legal.seat + count - hero) % count),
            turn: table.moves().count(),
            lines: table.events().len(),
        }
    }
}
