//! The lines that leave a turn, side by side in the lanes of a vector.

use crate::lanes::{Lanes, Vector, add_squares, read_squares, row_of};
use crate::tree::{Point, Stakes};
use crate::worth::Worth;
use crate::{ByPlayer, Player};

/// A line that leaves the turn, and the river's row for it.
pub(super) type Exit<'a> = (usize, &'a Point);

/// Up to [`WIDTH`](crate::lanes::WIDTH) lines.
pub(super) struct Lines {
    /// The row of each on the turn.
    rows: ByPlayer<Vec<usize>>,
    /// The river's row for each line that the buckets play. Those lines come first.
    pub(super) entries: Vec<usize>,
}

/// Heads-up, the [`Stakes`] of each line's showdown.
pub(super) struct Payoffs {
    pub(super) by_margin: Lanes,
    pub(super) by_meeting: Lanes,
    pub(super) by_tie: Lanes,
}

impl Payoffs {
    pub(super) fn new(exits: &[Exit], worth: &Worth, player: Player) -> Self {
        let lanes = |chips: fn(Stakes) -> f64| {
            row_of(exits, |(_, exit)| chips(Stakes::after(&exit.round, worth, player)) as f32)[0]
        };
        Self {
            by_margin: lanes(Stakes::by_margin),
            by_meeting: lanes(Stakes::by_meeting),
            by_tie: lanes(Stakes::by_tie),
        }
    }
}

/// Whether the buckets have nothing to add to a line, since two players are all-in and there is no third.
pub(super) fn is_decided(exit: &Point) -> bool {
    !exit.round.has_chips_behind() && exit.round.live().count() == Player::HEADS_UP.len()
}

impl Lines {
    /// Those that are [decided](is_decided) come last.
    pub(super) fn new(exits: &[Exit]) -> Self {
        Self {
            rows: exits[0].1.rows.each(|player| exits.iter().map(|(_, exit)| exit.rows[player]).collect()),
            entries: exits.iter().filter(|(_, exit)| !is_decided(exit)).map(|&(entry, _)| entry).collect(),
        }
    }

    /// From a player's rows on the turn to a vector for each hand.
    #[inline(always)]
    pub(super) fn read<V: Vector>(&self, player: Player, rows: &[V], by_hand: &mut [V]) {
        let (squares, _) = by_hand.as_chunks_mut();
        read_squares(rows, &self.rows[player], squares);
    }

    /// Adds a vector for each hand to the player's rows on the turn.
    #[inline(always)]
    pub(super) fn add<V: Vector>(&self, player: Player, by_hand: &[V], rows: &mut [V]) {
        let (squares, _) = by_hand.as_chunks();
        add_squares(squares, &self.rows[player], rows);
    }
}
