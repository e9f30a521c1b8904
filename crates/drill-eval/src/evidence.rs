//! Reads the cards of a drill.

use drill_core::Evidence;

use crate::{Board, BoardReading, Combo, Holding, Range, Standing};

/// What a hand makes on a board, and after the flop how it stands against `villain`.
pub fn evidence(hand: Combo, board: &Board, villain: Option<&Range>, price: Option<f32>) -> Evidence {
    let holding = Holding::read(hand, board);
    Evidence {
        holding: holding.map_or_else(|| hand.class().to_string(), |holding| holding.to_string()),
        made: holding.map(|holding| holding.made),
        board: BoardReading::of(board).map(|reading| reading.to_string()),
        outs: holding.map_or(0, |holding| holding.draws.outs.len() as u8),
        price,
        range_ahead: villain
            .and_then(|range| Standing::of(hand, board, range))
            .map(|standing| standing.ahead),
    }
}
