//! The five classes of starting hand in the preflop decision tables.

use drill_core::{Card, Rank};

const TEN: u8 = Rank::TEN.value();
const QUEEN: u8 = Rank::QUEEN.value();
const KING: u8 = Rank::KING.value();
const ACE: u8 = Rank::ACE.value();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Premium,
    Strong,
    Playable,
    Marginal,
    Trash,
}

impl Category {
    pub(crate) fn of([one, other]: [Card; 2]) -> Self {
        let high = one.rank.max(other.rank).value();
        let low = one.rank.min(other.rank).value();
        if high == low {
            return match high {
                QUEEN.. => Self::Premium,
                TEN.. => Self::Strong,
                7.. => Self::Playable,
                _ => Self::Marginal,
            };
        }
        let is_suited = one.suit == other.suit;
        match (high, low) {
            (ACE, KING) if is_suited => Self::Premium,
            (ACE, QUEEN..) => Self::Strong,
            (ACE, 9..) if is_suited => Self::Playable,
            (9.., _) if is_suited && high - low == 1 => Self::Playable,
            _ if high < TEN => Self::Trash,
            _ => Self::Marginal,
        }
    }
}
