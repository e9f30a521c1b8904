//! The facts of a sound deal, computed from its cards.

use drill_eval::{Board, BoardReading, Combo, Holding, Standing, required_equity};

use crate::drill::Evidence;
use crate::flop_ranges::FlopRanges;
use crate::roller::Deal;
use crate::scene::Scene;

/// Hero's hand and the board, read once for the facts and the explanations.
pub(crate) struct CardFacts {
    pub(crate) hand: Combo,
    pub(crate) board: Board,
    /// `None` before the flop.
    pub(crate) holding: Option<Holding>,
    pub(crate) evidence: Evidence,
}

impl CardFacts {
    pub(crate) fn new(scene: &Scene, deal: &Deal) -> Self {
        let hand = Combo::new(deal.hand[0], deal.hand[1]).expect("a deal's cards are distinct");
        let board = Board::new(deal.board()).expect("a deal's cards are distinct");
        let holding = Holding::read(hand, &board);
        let standing = FlopRanges::of(scene).and_then(|ranges| Standing::of(hand, &board, ranges.villain));
        let evidence = Evidence {
            holding: holding.map_or_else(|| hand.class().to_string(), |holding| holding.to_string()),
            made: holding.map(|holding| holding.made),
            board: BoardReading::of(&board).map(|reading| reading.to_string()),
            outs: holding.map_or(0, |holding| holding.draws.outs.len() as u8),
            price: (scene.owed() > 0).then(|| required_equity(scene.owed(), scene.whole_pot())),
            range_ahead: standing.map(|standing| standing.ahead),
        };
        Self { hand, board, holding, evidence }
    }
}
