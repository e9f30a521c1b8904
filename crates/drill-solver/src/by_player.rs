//! A value for each of the two players.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::Player;

/// A value for each player. In JSON it is a pair, with the out-of-position player's first.
///
/// ```
/// use drill_solver::{ByPlayer, Player};
///
/// let mut stacks = ByPlayer { oop: 100, ip: 80 };
/// stacks[Player::Oop] -= 30;
/// assert_eq!(stacks[Player::Ip.other()], 70);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[T; 2]", into = "[T; 2]", bound(serialize = "T: Clone + Serialize"))]
pub struct ByPlayer<T> {
    pub oop: T,
    pub ip: T,
}

impl<T> ByPlayer<T> {
    /// Each player's value, made in the order in which they act.
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self { oop: value(Player::Oop), ip: value(Player::Ip) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer { oop: change(self.oop), ip: change(self.ip) }
    }

    pub fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self { oop: value.clone(), ip: value }
    }

    pub fn as_ref(&self) -> ByPlayer<&T> {
        ByPlayer { oop: &self.oop, ip: &self.ip }
    }

    pub(crate) fn sum(self) -> T
    where
        T: Add<Output = T>,
    {
        self.oop + self.ip
    }
}

impl<T> From<[T; 2]> for ByPlayer<T> {
    fn from([oop, ip]: [T; 2]) -> Self {
        Self { oop, ip }
    }
}

impl<T> From<ByPlayer<T>> for [T; 2] {
    fn from(ByPlayer { oop, ip }: ByPlayer<T>) -> Self {
        [oop, ip]
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        match player {
            Player::Oop => &self.oop,
            Player::Ip => &self.ip,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Oop => &mut self.oop,
            Player::Ip => &mut self.ip,
        }
    }
}
