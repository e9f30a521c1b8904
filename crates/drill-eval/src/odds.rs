//! Pot odds, and the rule-of-thumb equities of draws.

use drill_core::Card;

use crate::{has_flush_draw, has_straight_draw};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawType {
    Combo,
    Flush,
    /// Two ranks complete a straight.
    OpenEnded,
    /// One rank completes a straight.
    Gutshot,
}

impl DrawType {
    /// The draw that the decision tables assign to a board. It says nothing of anyone's hole cards.
    pub fn suggested_by(board: &[Card]) -> Self {
        match (has_flush_draw(board), has_straight_draw(board)) {
            (true, true) => Self::Combo,
            (true, false) => Self::Flush,
            (false, true) => Self::OpenEnded,
            (false, false) => Self::Gutshot,
        }
    }

    /// The textbook chance of completing the draw with one card to come, or with two.
    pub const fn nominal_equity(self, cards_to_come: u8) -> f32 {
        match (self, cards_to_come) {
            (_, 0) => 0.0,
            (Self::Combo, 1) => 0.30,
            (Self::Combo, _) => 0.54,
            (Self::Flush, 1) => 0.20,
            (Self::Flush, _) => 0.35,
            (Self::OpenEnded, 1) => 0.17,
            (Self::OpenEnded, _) => 0.32,
            (Self::Gutshot, 1) => 0.09,
            (Self::Gutshot, _) => 0.17,
        }
    }
}

fn share(part: u32, rest: u32) -> f32 {
    if part == 0 { 0.0 } else { part as f32 / (u64::from(part) + u64::from(rest)) as f32 }
}

/// The equity at which a call breaks even. `pot_before_call` includes the bet faced.
///
/// ```
/// // A bet of 50 into a pot of 100.
/// assert_eq!(drill_eval::required_equity(50, 150), 0.25);
/// ```
pub fn required_equity(call: u32, pot_before_call: u32) -> f32 {
    share(call, pot_before_call)
}

/// How often a bluff with no equity must work to break even.
///
/// ```
/// // A bet of the pot.
/// assert_eq!(drill_eval::required_fold_frequency(100, 100), 0.5);
/// ```
pub fn required_fold_frequency(bet: u32, pot_before_bet: u32) -> f32 {
    share(bet, pot_before_bet)
}
