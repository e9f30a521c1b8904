//! How things stand when a street begins.

use drill_core::CardSet;
use drill_eval::{Board, Range};
use drill_solver::{ByPlayer, Game, Player};

use crate::tree;

/// The weight at which a hand is added to a range: enough to give it an EV, and too little to sway the rest.
const LEAST_WEIGHT: f32 = 0.002;
/// A range with less than this many combos left has been ruled out by the cards.
const FEWEST_COMBOS: f32 = 0.5;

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
}

impl Start {
    /// From its fields.
    pub fn new(board: Board, ranges: ByPlayer<Range>, pot: u32, stack: u32) -> Self {
        Self { board, ranges, pot, stack }
    }

    /// The game from here with the usual sizes, none of them under the table's least bet.
    pub fn game(self, least_bet: u32) -> Game {
        let mut game = Game::new(self.board, self.ranges.oop, self.ranges.ip, self.pot, self.stack);
        tree::offer_usual_sizes(&mut game, least_bet);
        game
    }

    /// Gives the player each of these hands that the range lacks, at a small weight, so that it can be judged.
    pub fn include(&mut self, player: Player, hands: &Range) {
        let range = &mut self.ranges[player];
        let added = hands.iter().map(|(hand, _)| (hand, range.weight(hand).max(LEAST_WEIGHT)));
        *range = range.iter().chain(added).collect();
    }

    /// Where the board and these cards rule the player's range out, makes it up from a wider one.
    pub(crate) fn keep_possible(&mut self, player: Player, seen: CardSet, wider: &Range) {
        let combos = |range: &Range| range.without(seen | self.board.set()).total_weight() as f32;
        let range = &self.ranges[player];
        let lacking = FEWEST_COMBOS - combos(range);
        if lacking > 0.0 {
            let wider = if combos(wider) < FEWEST_COMBOS { &Range::full() } else { wider };
            let share = lacking / combos(wider);
            self.ranges[player] = Range::from_fn(|hand| range.weight(hand) + share * wider.weight(hand));
        }
    }
}
