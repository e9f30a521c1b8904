//! How things stand when a street begins.

use drill_eval::{Board, Range};
use drill_solver::{ByPlayer, Game, Player, Prizes, Rake, ShortStack};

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
    /// The most that two players can both put in.
    pub stack: u32,
    /// Of three players, one who has less.
    pub short: Option<ShortStack>,
    /// Who each player was on the street before. Once one of three has folded, the other two are a heads-up game's.
    pub players: ByPlayer<Player>,
    pub rake: Option<Rake>,
    /// What the chips in the pot and the stacks are worth, where that is not their number.
    pub prizes: Option<Prizes>,
}

impl Start {
    pub fn new(board: Board, ranges: ByPlayer<Range>, pot: u32, stack: u32) -> Self {
        Self {
            board,
            players: ranges.each(|player| player),
            ranges,
            pot,
            stack,
            short: None,
            rake: None,
            prizes: None,
        }
    }

    /// What each player has behind.
    pub fn stacks(&self) -> ByPlayer<u32> {
        self.ranges.each(|player| ShortStack::stack_of(self.short, player).unwrap_or(self.stack))
    }

    /// The game from here with the usual sizes, none of them under the table's least bet.
    pub fn game(self, least_bet: u32) -> Game {
        let mut game = Game::new(self.board, self.ranges.oop, self.ranges.ip, self.pot, self.stack);
        game.middle = self.ranges.middle;
        game.short = self.short;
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
