//! What a hand is played for. A history often says that there is a prize or a bounty, but not its size.

use crate::Payouts;

#[derive(Clone, Debug, PartialEq)]
pub enum PrizePool {
    /// Only chips count.
    None,
    /// There may be prizes, which are not given. A satellite's are all the same.
    Unknown { is_satellite: bool },
    /// The players at the table, and any [`Field`], are all who are left. They play for these.
    Known(Payouts),
}

impl PrizePool {
    pub fn known(&self) -> Option<&Payouts> {
        if let Self::Known(payouts) = self { Some(payouts) } else { None }
    }
}

/// The players at a tournament's other tables, who count as having equal stacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Field {
    pub players: usize,
    /// In chips.
    pub average_stack: f64,
}

/// What knocking a player out wins.
#[derive(Clone, Debug, PartialEq)]
pub enum Bounties {
    None,
    /// The tournament may or may not have any.
    Unstated,
    OfUnknownSize,
    /// What each seat pays at once: in the unit of the prizes, or in chips where there are none.
    Known(Vec<f64>),
}
