//! Where a hand stands against a range, with no more cards to come.

use serde::{Deserialize, Serialize};

use crate::{Board, Combo, Range};

/// Shares of a range, by weight, once the hands that hero and the board block are removed. They sum to 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Standing {
    /// The share that beats hero now.
    pub ahead: f32,
    /// The share that ties.
    pub tied: f32,
    /// The share that hero beats.
    pub behind: f32,
}

impl Standing {
    /// `None` where the hand shares a card with the board, or nothing of the range is left.
    pub fn of(hand: Combo, board: &Board, range: &Range) -> Option<Self> {
        let (own, blocked) = (board.strength(hand)?, hand.set());
        let (mut ahead, mut tied, mut total) = (0.0, 0.0, 0.0);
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

/// Before the flop, the share of a range that dominates a hand: a higher pair against a pair, and
/// otherwise a pair at or above its lower card, or a shared rank with a better kicker.
pub fn dominating_share(hand: Combo, range: &Range) -> f32 {
    let (own, mut dominating, mut total) = (hand.class(), 0.0, 0.0);
    for (other, weight) in range.iter().filter(|(other, _)| !other.set().overlaps(hand.set())) {
        let (high, low) = (other.class().high(), other.class().low());
        let dominates = match (own.is_pair(), high == low) {
            (true, is_pair) => is_pair && low > own.low(),
            (false, true) => low >= own.low(),
            (false, false) => {
                high == own.high() && low > own.low()
                    || high > own.high() && [own.high(), own.low()].contains(&low)
            }
        };
        dominating += weight * f32::from(dominates);
        total += weight;
    }
    if total > 0.0 { dominating / total } else { 0.0 }
}
