//! What a heads-up pot pays.

use crate::worth::Worth;
use crate::{Player, Round};

/// What a player gains by each way that a hand can end. Half the starting pot counts as the player's own.
#[derive(Clone, Copy)]
pub(crate) struct Stakes {
    pub(super) won: f64,
    pub(super) lost: f64,
    tied: f64,
}

impl Stakes {
    /// With the chips that both have put in by this point.
    pub(crate) fn after(round: &Round, worth: &Worth, player: Player) -> Self {
        let pot = round.pot() - round.seats.oop.spent.abs_diff(round.seats.ip.spent);
        let stake = f64::from(pot) / 2.0;
        let rake = f64::from(worth.rake.map_or(0.0, |rake| rake.of(pot.into())));
        Self {
            won: worth.of_gain(player, stake - rake),
            lost: worth.of_gain(player, -stake),
            tied: worth.of_gain(player, -rake / 2.0),
        }
    }

    /// At a showdown, for the weight that a hand beats less the weight that beats it.
    pub(crate) fn by_margin(self) -> f64 {
        (self.won - self.lost) / 2.0
    }

    /// At a showdown, for all the weight that a hand meets.
    pub(crate) fn by_meeting(self) -> f64 {
        (self.won + self.lost) / 2.0
    }

    /// At a showdown, for the weight that a hand ties with.
    pub(crate) fn by_tie(self) -> f64 {
        self.tied - self.by_meeting()
    }
}
