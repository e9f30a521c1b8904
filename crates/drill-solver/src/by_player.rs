//! A value for each of two or three players.

use std::ops::{Add, Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::{Error, Player};

/// A value for each player. In JSON it is a list, in the order in which they act.
///
/// ```
/// use drill_solver::{ByPlayer, Player};
///
/// let mut stacks = ByPlayer::new(100, 80);
/// stacks[Player::Oop] -= 30;
/// assert_eq!(stacks[Player::Ip.other()], 70);
/// stacks.middle = Some(20);
/// assert_eq!(Vec::from(stacks), [70, 20, 80]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>", into = "Vec<T>", bound(serialize = "T: Clone + Serialize"))]
pub struct ByPlayer<T> {
    pub oop: T,
    /// `None` heads-up, where indexing by [`Player::Middle`] panics.
    pub middle: Option<T>,
    pub ip: T,
}

impl<T> ByPlayer<T> {
    /// Heads-up.
    pub const fn new(oop: T, ip: T) -> Self {
        Self { oop, middle: None, ip }
    }

    /// Heads-up, with the same value for both.
    pub fn both(value: T) -> Self
    where
        T: Clone,
    {
        Self::new(value.clone(), value)
    }

    /// Heads-up, with each value made in the order in which they act.
    pub fn of_two(mut value: impl FnMut(Player) -> T) -> Self {
        Self::new(value(Player::Oop), value(Player::Ip))
    }

    /// The same for three.
    pub fn of_three(mut value: impl FnMut(Player) -> T) -> Self {
        Self { oop: value(Player::Oop), middle: Some(value(Player::Middle)), ip: value(Player::Ip) }
    }

    /// The same for the players that this has.
    pub fn each<U>(&self, value: impl FnMut(Player) -> U) -> ByPlayer<U> {
        if self.is_three_way() { ByPlayer::of_three(value) } else { ByPlayer::of_two(value) }
    }

    pub fn map<U>(self, mut change: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer { oop: change(self.oop), middle: self.middle.map(&mut change), ip: change(self.ip) }
    }

    pub fn as_ref(&self) -> ByPlayer<&T> {
        ByPlayer { oop: &self.oop, middle: self.middle.as_ref(), ip: &self.ip }
    }

    pub fn is_three_way(&self) -> bool {
        self.middle.is_some()
    }

    /// In the order in which they act.
    pub fn players(&self) -> &'static [Player] {
        if self.is_three_way() { &Player::THREE_WAY } else { &Player::HEADS_UP }
    }

    /// A player's opponents, from the next to act.
    pub fn opponents(&self, player: Player) -> impl Iterator<Item = Player> + Clone + use<T> {
        let is_three_way = self.is_three_way();
        player.others().into_iter().filter(move |&other| is_three_way || other != Player::Middle)
    }

    /// The values, in the order in which the players act.
    pub fn iter(&self) -> impl Iterator<Item = &T> + Clone {
        self.players().iter().map(|&player| &self[player])
    }

    /// The first player whose value is this.
    pub fn player_with(&self, value: &T) -> Option<Player>
    where
        T: PartialEq,
    {
        self.players().iter().copied().find(|&player| self[player] == *value)
    }

    pub fn sum(self) -> T
    where
        T: Add<Output = T>,
    {
        self.middle.into_iter().fold(self.oop + self.ip, Add::add)
    }
}

impl<T> ByPlayer<Option<T>> {
    /// `None` if any player's value is.
    pub fn all(self) -> Option<ByPlayer<T>> {
        let middle = self.middle.map_or(Some(None), |value| value.map(Some))?;
        Some(ByPlayer { oop: self.oop?, middle, ip: self.ip? })
    }
}

impl<T, E> ByPlayer<Result<T, E>> {
    /// The first error, if there is one.
    pub fn transpose(self) -> Result<ByPlayer<T>, E> {
        Ok(ByPlayer { oop: self.oop?, middle: self.middle.transpose()?, ip: self.ip? })
    }
}

impl<T> TryFrom<Vec<T>> for ByPlayer<T> {
    type Error = Error;

    fn try_from(values: Vec<T>) -> Result<Self, Error> {
        let count = values.len();
        let mut values = values.into_iter();
        match (values.next(), values.next_back(), values.next(), values.next()) {
            (Some(oop), Some(ip), middle, None) => Ok(Self { oop, middle, ip }),
            _ => Err(Error::Players(count)),
        }
    }
}

impl<T> From<ByPlayer<T>> for Vec<T> {
    fn from(ByPlayer { oop, middle, ip }: ByPlayer<T>) -> Self {
        [Some(oop), middle, Some(ip)].into_iter().flatten().collect()
    }
}

const NO_MIDDLE: &str = "only a game of three has a middle player";

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    #[inline]
    fn index(&self, player: Player) -> &T {
        match player {
            Player::Oop => &self.oop,
            Player::Middle => self.middle.as_ref().expect(NO_MIDDLE),
            Player::Ip => &self.ip,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    #[inline]
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Oop => &mut self.oop,
            Player::Middle => self.middle.as_mut().expect(NO_MIDDLE),
            Player::Ip => &mut self.ip,
        }
    }
}
