//! The five classes of starting hand in the preflop decision tables.

use drill_core::Card;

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
        let (high, low) = (one.rank.max(other.rank).value(), one.rank.min(other.rank).value());
        match (high, low, one.suit == other.suit) {
            (12.., _, _) if high == low => Self::Premium,
            (10.., _, _) if high == low => Self::Strong,
            (7.., _, _) if high == low => Self::Playable,
            _ if high == low => Self::Marginal,
            (14, 13, true) => Self::Premium,
            (14, 12.., _) => Self::Strong,
            (14, 9.., true) => Self::Playable,
            (9.., _, true) if high - low == 1 => Self::Playable,
            _ if high <= 9 => Self::Trash,
            _ => Self::Marginal,
        }
    }
}
