//! How far out the EV of an action may be.

use drill_table::{Move, Table};

use super::ending::Ending;
use super::flop_values::FlopErrors;
use super::row::{COMBOS, Row};
use super::solved::Solved;
use super::tree::Node;
use super::walk::{Policy, with_locks};

/// A flop's value may be out by this many times the typical error, and by this many times that with three or more in it.
const ERRORS_ALLOWED: f32 = 2.0;
const MULTIWAY_FACTOR: f32 = 2.0;
/// In pots. An all-in of three or more is estimated from the players' equities against each other.
const MULTIWAY_ALL_IN: f32 = 0.025;
/// In pots, where two with chips behind check a flop down beside a player who is all-in: twice the error of raw equity.
const CHECKED_DOWN: f32 = 0.24;
/// In pots, for the cards of those who folded, and for replies that are a little different.
const ANY_POT: f32 = 0.012;

/// A huge raise counts as one that makes the pot this many times as large, since it is seldom called.
const LARGEST_GROWTH: u64 = 12;

/// In pots.
fn error_of(ending: &Ending, errors: FlopErrors) -> f32 {
    match ending {
        Ending::Uncontested(_) | Ending::AllIn { .. } => 0.0,
        Ending::ThreeWayAllIn { .. } | Ending::Shared { stack_to_pot: 0.0, .. } => MULTIWAY_ALL_IN,
        Ending::Shared { seats, stack_to_pot, .. } => {
            ERRORS_ALLOWED * errors.at(*stack_to_pot) * if seats.len() > 2 { MULTIWAY_FACTOR } else { 1.0 }
        }
    }
}

/// One player's turn in a solve. Amounts are chips.
pub(super) struct Margins<'a> {
    pub(super) solved: &'a Solved,
    pub(super) table: &'a Table,
    pub(super) ranges: &'a [Row],
    pub(super) errors: FlopErrors,
}

impl Margins<'_> {
    /// From the endings that come before the seat's next turn, each by its chance.
    fn ahead(&self, node: Node, seat: usize) -> f32 {
        let tree = &self.solved.game.tree;
        match node {
            Node::Ending(place) if tree.is_checked_down[place] => tree.pots[place] * CHECKED_DOWN,
            Node::Ending(place) => tree.pots[place] * error_of(&tree.endings[place], self.errors),
            Node::Turn(place) if tree.turns[place].seat == seat => 0.0,
            Node::Turn(place) => {
                let turn = &tree.turns[place];
                let range = &self.ranges[turn.seat];
                let shares = with_locks(turn, &self.solved.strategy.shares(turn, range));
                let chances = shares.iter().map(|shares| shares.mean(&(*range * &COMBOS)));
                chances
                    .zip(&turn.branches)
                    .map(|(chance, branch)| chance * self.ahead(branch.next, seat))
                    .sum()
            }
        }
    }

    /// Of a move that is no fold, and leads to this node.
    pub(super) fn of(&self, made: &Move, next: Node) -> f32 {
        let table = self.table;
        let total = made.total.min(table.most_to_match(made.seat));
        let unmatched: u64 = table.seats().iter().map(|player| player.bet.saturating_sub(total)).sum();
        let pot = table.pot() - unmatched + total.saturating_sub(table.seats()[made.seat].bet);
        ANY_POT * pot.min(LARGEST_GROWTH * table.pot()) as f32 + self.ahead(next, made.seat)
    }
}
