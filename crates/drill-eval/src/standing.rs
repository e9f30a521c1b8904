//! Where a hand stands against a range, with no more cards to come.

use serde::Serialize;

use crate::{Board, Combo, Range};

/// Shares of a range, by weight, once the hands that hero and the board block are removed. They sum to 1.
///
/// ```
/// use drill_eval::Standing;
///
/// let standing = Standing::of("KhKd".parse()?, &"9c5d2s".parse()?, &"AA,QQ".parse()?).expect("villain has hands");
/// assert_eq!(standing.ahead, 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// The share that beats hero now.
    pub ahead: f32,
    pub tied: f32,
    /// The share that hero beats.
    pub behind: f32,
}

impl Standing {
    /// `None` where the hand shares a card with the board, or nothing of the range is left.
    pub fn of(hand: Combo, board: &Board, range: &Range) -> Option<Self> {
        let own = board.strength(hand)?;
        let blocked = hand.set();
        let mut ahead = 0.0;
        let mut tied = 0.0;
        let mut total = 0.0;
        for (other, weight) in range.iter().filter(|(other, _)| !other.set().overlaps(blocked)) {
            if let Some(strength) = board.strength(other) {
                ahead += weight * f32::from(strength > own);
                tied += weight * f32::from(strength == own);
                total += weight;
            }
        }
        let behind = (total - ahead - tied).max(0.0);
        (total > 0.0).then(|| Self { ahead: ahead / total, tied: tied / total, behind: behind / total })
    }
}
