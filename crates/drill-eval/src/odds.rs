//! Pot odds, and the rule-of-thumb equities of draws.

use drill_core::Card;

use crate::{has_flush_draw, has_straight_draw};

/// The four kinds of draw that the topics name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawType {
    /// A flush draw with a straight draw.
    Combo,
    /// A flush draw alone.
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
        let (two, one) = match self {
            Self::Combo => (0.54, 0.30),
            Self::Flush => (0.35, 0.20),
            Self::OpenEnded => (0.32, 0.17),
            Self::Gutshot => (0.17, 0.09),
        };
        match cards_to_come {
            0 => 0.0,
            1 => one,
            _ => two,
        }
    }
}

fn share(part: u32, rest: u32) -> f32 {
    if part == 0 { 0.0 } else { part as f32 / (u64::from(part) + u64::from(rest)) as f32 }
}

/// The equity at which a call breaks even. `pot_before_call` includes the bet faced.
pub fn required_equity(call: u32, pot_before_call: u32) -> f32 {
    share(call, pot_before_call)
}

/// How often a bluff with no equity must work to break even.
pub fn required_fold_frequency(bet: u32, pot_before_bet: u32) -> f32 {
    share(bet, pot_before_bet)
}
