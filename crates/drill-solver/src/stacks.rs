//! The chips with which a game starts.

use serde::{Deserialize, Serialize};

use crate::{ByPlayer, Error, Player};

/// In a game of three, the player who has less than the other two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ShortStack {
    pub player: Player,
    /// What that player has behind, which is nothing after an all-in.
    pub stack: u32,
    /// After an all-in, the part of the pot that only the other two can win.
    #[serde(default)]
    pub side_pot: u32,
}

impl ShortStack {
    /// The most that two of these stacks can play for, and any of three that is less.
    ///
    /// ```
    /// use drill_solver::{ByPlayer, Player, ShortStack};
    ///
    /// let (stack, short) = ShortStack::among(ByPlayer { oop: 900, middle: Some(40), ip: 300 });
    /// assert_eq!((stack, short.map(|short| short.player)), (300, Some(Player::Middle)));
    /// ```
    pub fn among(stacks: ByPlayer<u32>) -> (u32, Option<Self>) {
        let mut players = stacks.players().to_vec();
        players.sort_by_key(|&player| std::cmp::Reverse(stacks[player]));
        let second = stacks[players[1]];
        let short = players.get(2).map(|&player| Self { player, stack: stacks[player], side_pot: 0 });
        (second, short.filter(|short| short.stack < second))
    }

    /// What a player has behind, if that is the short one.
    pub fn stack_of(short: Option<Self>, player: Player) -> Option<u32> {
        short.filter(|short| short.player == player).map(|short| short.stack)
    }

    pub(crate) fn check(self, pot: u32, stack: u32, is_three_way: bool) -> Result<(), Error> {
        let cause = if !is_three_way {
            "needs a game of three; heads-up, the stack is the shorter one"
        } else if self.stack >= stack {
            "has less than the other two"
        } else if self.side_pot >= pot {
            "can win some of the pot, so the side pot is less than the pot"
        } else if self.side_pot > 0 && self.stack > 0 {
            "is all-in where there is a side pot"
        } else {
            return Ok(());
        };
        Err(Error::ShortStack(cause))
    }
}
