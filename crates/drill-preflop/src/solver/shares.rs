//! Each hand's share of a pot that two or more see a flop or a showdown for.

use super::flop_values::{FlopValues, Side, trust};
use super::held::Held;
use super::row::Row;
use super::seen_flop::ClassTerms;
use super::three_way_values::ThreeWaySide;

/// The players of a pot, from the one who acts first after the flop.
pub(super) struct Contest<'a> {
    pub(super) values: &'a FlopValues,
    pub(super) ranges: Vec<&'a Held>,
    /// It is 0 where the betting is over.
    pub(super) stack_to_pot: f32,
}

impl Contest<'_> {
    fn others(&self, player: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.ranges.len()).filter(move |&other| other != player)
    }

    /// How often each of the player's classes is here, in proportion.
    pub(super) fn weights(&self, player: usize) -> Row {
        self.ranges[player].beside(self.others(player).map(|other| self.ranges[other]))
    }

    /// The chance of beating everyone, from that of beating each. The same board faces them all, so those go together.
    fn equity(&self, player: usize) -> Row {
        let both = |one: Row, other: Row| {
            let spread =
                one.zip(&other, |one, other| (one * (1.0 - one) * other * (1.0 - other)).abs().sqrt());
            (one * &other + &(spread * &self.values.togetherness)).zip(&one, f32::min).zip(&other, f32::min)
        };
        self.others(player)
            .map(|other| *self.ranges[other].equity())
            .reduce(both)
            .expect("a pot has two players")
    }

    fn side(&self, player: usize, other: usize) -> Side<'_> {
        let [own, opposing] = [player, other].map(|place| self.ranges[place]);
        Side { own, opposing, is_in_position: player > other, stack_to_pot: self.stack_to_pot }
    }

    /// Against several players, a hand first realises its equity as it would against the worst of them alone.
    fn among_several(&self, player: usize) -> ThreeWaySide {
        let realised =
            |other| self.values.shares(&self.side(player, other)).over(self.ranges[other].equity());
        let least = self.others(player).map(realised).reduce(|least, next| least.zip(&next, f32::min));
        let equity = self.equity(player);
        let unlearned = equity * &least.expect("there are opponents");
        ThreeWaySide { equity, unlearned, place: player, stack_to_pot: self.stack_to_pot }
    }

    fn rough_shares(&self, player: usize) -> Row {
        match self.ranges.len() - 1 {
            _ if self.stack_to_pot == 0.0 => self.equity(player),
            1 => self.values.shares(&self.side(player, 1 - player)),
            2 => self.among_several(player).shares(&self.values.three_way_weights),
            _ => self.among_several(player).unlearned,
        }
    }

    /// For each class of one of two or three players.
    pub(super) fn terms(&self, player: usize) -> Vec<ClassTerms> {
        match self.ranges.len() - 1 {
            1 => self.side(player, 1 - player).terms(),
            _ => self.among_several(player).terms(),
        }
    }

    /// For each player. Over their ranges they add up to the pot. Where one has no hands, only that one's mean anything.
    pub(super) fn shares(&self) -> Vec<Row> {
        let players = 0..self.ranges.len();
        if let Some(absent) = self.ranges.iter().position(|range| range.is_empty()) {
            return vec![self.rough_shares(absent); players.len()];
        }
        let mut shares: Vec<_> = players.map(|player| self.rough_shares(player)).collect();
        let total: f32 =
            shares.iter().enumerate().map(|(player, shares)| shares.mean(&self.weights(player))).sum();
        let trusted = self.ranges.iter().copied().map(trust).fold(1.0, f32::min);
        let scale = (1.0 + (total - 1.0) * trusted).recip();
        shares.iter_mut().for_each(|shares| *shares = shares.map(|share| share * scale));
        shares
    }
}
