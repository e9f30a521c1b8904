//! The lines that leave a turn, side by side in the lanes of a vector.

use crate::lanes::{Lanes, Vector, WIDTH, read_squares, row_of};
use crate::tree::{Exit, Stakes, StreetTree};
use crate::{ByPlayer, Player};

/// Up to [`WIDTH`] lines.
pub(super) struct Lines {
    /// The row of each on the turn.
    rows: ByPlayer<Vec<usize>>,
    /// The river's row for each line that has chips behind. Those lines come first.
    pub(super) entries: Vec<usize>,
    pub(super) payoffs: ByPlayer<Payoffs>,
}

/// The [`Stakes`] of each line's showdown.
pub(super) struct Payoffs {
    pub(super) by_margin: Lanes,
    pub(super) by_meeting: Lanes,
    pub(super) by_tie: Lanes,
}

impl Lines {
    pub(super) fn of(turn: &StreetTree) -> Vec<Self> {
        let mut exits: Vec<_> = turn.exits.iter().enumerate().collect();
        exits.sort_by_key(|(_, exit)| exit.is_all_in);
        exits.chunks(WIDTH).map(Self::new).collect()
    }

    fn new(exits: &[(usize, &Exit)]) -> Self {
        let payoffs = |player| {
            let lanes =
                |chips: fn(Stakes) -> f64| row_of(exits, |(_, exit)| chips(exit.stakes[player]) as f32)[0];
            Payoffs {
                by_margin: lanes(Stakes::by_margin),
                by_meeting: lanes(Stakes::by_meeting),
                by_tie: lanes(Stakes::by_tie),
            }
        };
        Self {
            rows: ByPlayer::from_fn(|player| exits.iter().map(|(_, exit)| exit.at.rows[player]).collect()),
            entries: exits.iter().filter(|(_, exit)| !exit.is_all_in).map(|&(entry, _)| entry).collect(),
            payoffs: ByPlayer::from_fn(payoffs),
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
        for (block, &square) in squares.iter().enumerate() {
            for (&row, values) in self.rows[player].iter().zip(V::transpose(square)) {
                rows[row * squares.len() + block] += values;
            }
        }
    }
}
