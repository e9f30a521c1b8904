//! A value for each of the two players.

use std::ops::{Add, Index, IndexMut};

use crate::Player;

/// A value for each player.
///
/// ```
/// use drill_solver::{ByPlayer, Player};
///
/// let mut stacks = ByPlayer { oop: 100, ip: 80 };
/// stacks[Player::Oop] -= 30;
/// assert_eq!(stacks[Player::Ip.other()], 70);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ByPlayer<T> {
    /// That of the player who acts first.
    pub oop: T,
    /// That of the player who acts last.
    pub ip: T,
}

impl<T> ByPlayer<T> {
    /// Each player's value, made in the order in which they act.
    pub fn from_fn(mut value: impl FnMut(Player) -> T) -> Self {
        Self { oop: value(Player::Oop), ip: value(Player::Ip) }
    }

    /// Each value, changed.
    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer { oop: change(self.oop), ip: change(self.ip) }
    }

    pub(crate) fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self { oop: value.clone(), ip: value }
    }

    /// Each value by reference.
    pub fn as_ref(&self) -> ByPlayer<&T> {
        ByPlayer { oop: &self.oop, ip: &self.ip }
    }

    /// From a pair in the order of [`Player::ALL`].
    pub(crate) fn from_array([oop, ip]: [T; 2]) -> Self {
        Self { oop, ip }
    }

    /// In the order of [`Player::ALL`].
    pub(crate) fn into_array(self) -> [T; 2] {
        [self.oop, self.ip]
    }

    pub(crate) fn sum(self) -> T
    where
        T: Add<Output = T>,
    {
        self.oop + self.ip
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
