//! How things stand when a street begins.

use drill_eval::{Board, Range};
use drill_solver::{ByPlayer, Game, Player, Prizes, Rake};

use crate::tree;

/// The weight at which a hand is added to a range: enough to give it an EV, and too little to sway the rest.
const LEAST_WEIGHT: f32 = 0.002;

/// The board, ranges and chips when a street begins.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Start {
    /// The board, with this street's cards.
    pub board: Board,
    /// The hands with which each player gets here.
    pub ranges: ByPlayer<Range>,
    /// Every chip in the middle.
    pub pot: u32,
    /// What the shorter stack has behind.
    pub stack: u32,
    pub rake: Option<Rake>,
    /// What the chips in the pot and both stacks are worth, where that is not their number.
    pub prizes: Option<Prizes>,
}

impl Start {
    pub fn new(board: Board, ranges: ByPlayer<Range>, pot: u32, stack: u32) -> Self {
        Self { board, ranges, pot, stack, rake: None, prizes: None }
    }

    /// The game from here with the usual sizes, none of them under the table's least bet.
    pub fn game(self, least_bet: u32) -> Game {
        let mut game = Game::new(self.board, self.ranges.oop, self.ranges.ip, self.pot, self.stack);
        game.rake = self.rake;
        game.prizes = self.prizes;
        tree::offer_usual_sizes(&mut game, least_bet);
        game
    }

    /// Gives the player each of these hands that the range lacks, at a small weight, so that it can be judged.
    pub fn include(&mut self, player: Player, hands: &Range) {
        self.ranges[player] = including(&self.ranges[player], hands);
    }
}

/// The range, with each of these hands at a small weight or more.
pub(crate) fn including(range: &Range, hands: &Range) -> Range {
    let added = hands.iter().map(|(hand, _)| (hand, range.weight(hand).max(LEAST_WEIGHT)));
    range.iter().chain(added).collect()
}
