//! What everyone at the table sees happen.

use std::fmt::Display;

use drill_core::{ActionKind, ActionText, Street};
use drill_eval::{Board, Combo};

use crate::{Action, Chips};

/// A player's action as it turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    pub seat: usize,
    pub street: Street,
    /// Before the flop the blinds are a bet, so the first to put in more raises.
    pub kind: ActionKind,
    /// The chips that it added.
    pub paid: Chips,
    /// All that the player has now put in on this street.
    pub total: Chips,
    /// Every chip in the middle just before it.
    pub pot: Chips,
    pub all_in: bool,
}

impl Move {
    pub fn action(&self) -> Action {
        Action::of(self.kind, self.total)
    }

    /// What a call cost, or what a bet or raise came to on its street. Otherwise 0.
    pub fn amount(&self) -> Chips {
        if self.kind.is_aggressive() { self.total } else { self.paid }
    }

    /// The move for putting into words, with the caller's way of writing amounts.
    pub fn text<A: Display>(&self, amount: impl FnOnce(Chips) -> A) -> ActionText<A> {
        ActionText::new(self.kind, amount(self.amount())).all_in(self.all_in)
    }
}

/// One entry of a hand's log. No event holds a card that has not been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// An ante is posted, before any blind.
    Ante { seat: usize, chips: Chips },
    /// A blind or straddle is posted.
    Blind { seat: usize, chips: Chips },
    /// A player acts in turn.
    Move(Move),
    /// The part of a bet that nobody called goes back.
    Return { seat: usize, chips: Chips },
    /// Cards are dealt, and this is the whole board.
    Board { board: Board },
    /// A hand is turned over, which may be before the last cards in an all-in.
    Show { seat: usize, hand: Combo },
    /// A hand is given up unseen at the showdown.
    Muck { seat: usize },
    /// A pot or a share of one is won. The main pot is 0.
    Win { seat: usize, chips: Chips, pot: usize },
    /// A missed blind is posted, which does not count towards a call.
    DeadBlind { seat: usize, chips: Chips },
    /// The house adds dead money to the pot, before the blinds.
    HouseChips { chips: Chips },
    /// The cards are run again, and this board decides an equal part of each pot.
    Rerun { board: Board },
    /// The house takes rake and fees from what a player has won.
    Rake { seat: usize, chips: Chips },
    /// A player who sold an all-in hand to the house, or insured it, is `paid`, and the house has `kept` winnings of that hand.
    CashOut { seat: usize, paid: Chips, kept: Chips },
}
