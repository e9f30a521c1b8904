//! What the chips of a pot are worth in a tournament.

use std::fmt;
use std::str::FromStr;

use drill_preflop::Endings;
use drill_solver::{ByPlayer, Player, Prizes};
use drill_table::{Bounties, Chips, Field, MOST_CHIPS, Payouts, PrizePool, Setup, Table};
use serde::{Deserialize, Serialize};

use crate::Start;
use crate::pot_in_play::stack_on;

/// A player who keeps this many chips has lost all that counts, and is not yet knocked out.
const A_CRUMB: f64 = 1e-6;
const MOST_ELSEWHERE: usize = 10_000;

/// All of a tournament that sets the worth of one pot's chips. As text it is JSON, which a study's link holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PotStakes {
    /// By seat, the chips before the hand, and those that are no part of the pot's game.
    stacks: Vec<Chips>,
    kept: Vec<Chips>,
    /// The seats of the pot's players, in the order in which they act.
    seats: Vec<usize>,
    /// With none, the chips count as they are.
    payouts: Vec<f64>,
    /// How many players are at other tables, and their average stack.
    field: Option<(usize, f64)>,
    bounties: Vec<f64>,
    are_progressive: bool,
}

/// The text of a [`PotStakes`] cannot be read, or does not fit its pot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadStakes(String);

impl PotStakes {
    /// With the prizes and bounties of `stakes`, from a street's start. `None` where only the number of chips counts.
    pub fn new(table: &Table, start: &Start, seats: ByPlayer<usize>, stakes: &Setup) -> Option<Self> {
        let payouts = stakes.prizes.known();
        let bounties = if let Bounties::Known(bounties) = &stakes.bounties { Some(bounties) } else { None };
        if payouts.is_none() && bounties.is_none() {
            return None;
        }
        let mut kept = table.stacks();
        for &player in seats.players() {
            let seat = seats[player];
            kept[seat] = stack_on(table, seat, start.board.street()) - Chips::from(start.stacks()[player]);
        }
        let players = kept.len() + stakes.field.map_or(0, |field| field.players);
        Some(Self {
            stacks: stakes.stacks.clone(),
            kept,
            seats: seats.into(),
            payouts: payouts.map(|payouts| payouts.left_for(players).to_vec()).unwrap_or_default(),
            field: stakes.field.map(|field| (field.players, field.average_stack)),
            bounties: bounties.cloned().unwrap_or_default(),
            are_progressive: stakes.has_progressive_bounties,
        })
    }

    fn setup(&self) -> Result<Setup, BadStakes> {
        let table_size = self.stacks.len();
        let is_an_amount = |amount: f64| (0.0..=MOST_CHIPS as f64).contains(&amount);
        let is_sound = self.kept.len() == table_size
            && self.kept.iter().all(|&chips| chips <= MOST_CHIPS)
            && self.seats.is_sorted_by(|one, next| one < next)
            && self.seats.iter().all(|&seat| seat < table_size)
            && [0, table_size].contains(&self.bounties.len())
            && self.bounties.iter().all(|&bounty| bounty.is_finite() && bounty >= 0.0)
            && self.field.is_none_or(|(players, stack)| {
                (1..=MOST_ELSEWHERE).contains(&players) && stack > 0.0 && is_an_amount(stack)
            });
        if !is_sound {
            return Err(BadStakes(
                "its seats, stacks, bounties and other tables do not fit together".to_owned(),
            ));
        }
        // The blinds play no part in what a stack is worth.
        let mut setup = Setup::new(1, 1, self.stacks.clone());
        setup.check().map_err(|cause| BadStakes(cause.to_string()))?;
        if !self.payouts.is_empty() {
            let payouts = Payouts::new(self.payouts.clone()).map_err(|cause| BadStakes(cause.to_string()))?;
            setup.prizes = PrizePool::Known(payouts);
        }
        setup.field = self.field.map(|(players, average_stack)| Field { players, average_stack });
        setup.bounties = Bounties::Known(self.bounties.clone());
        setup.has_progressive_bounties = self.are_progressive;
        Ok(setup)
    }

    /// What the pot and the stacks of a start are worth.
    pub fn prizes(&self, start: &Start) -> Result<Prizes, BadStakes> {
        let seats = ByPlayer::try_from(self.seats.clone()).ok();
        let seats = seats.filter(|seats| seats.is_three_way() == start.ranges.is_three_way());
        let seats = seats.ok_or_else(|| BadStakes("it is for another number of players".to_owned()))?;
        let endings = Endings::new(&self.setup()?);
        let in_the_game = start.stacks().map(f64::from);
        let in_play = f64::from(start.pot) + in_the_game.sum();
        let worth = |shares: ByPlayer<f64>, least: f64, winner: Player| {
            let mut stacks: Vec<_> = self.kept.iter().map(|&chips| chips as f64).collect();
            for &player in seats.players() {
                stacks[seats[player]] = (stacks[seats[player]] + shares[player] * in_play).max(least);
            }
            let worths = endings.in_chips(stacks, seats[winner]);
            seats.map(|seat| worths[seat])
        };
        if !seats.is_three_way() {
            return Ok(Prizes::of_two(|shares| {
                worth(shares, 0.0, if shares.oop == 0.0 { Player::Ip } else { Player::Oop })
            }));
        }
        let bounty = |loser: Player| {
            let [winner, onlooker] = loser.others();
            let mut shares = ByPlayer::of_three(|_| 0.0);
            shares[onlooker] = in_the_game[onlooker].max(1.0) / in_play;
            shares[winner] = 1.0 - shares[onlooker];
            (worth(shares, 0.0, winner)[winner] - worth(shares, A_CRUMB, winner)[winner]) as f32
        };
        Ok(Prizes::of_three(|shares| worth(shares, A_CRUMB, Player::Oop), ByPlayer::of_three(bounty)))
    }
}

impl fmt::Display for PotStakes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for PotStakes {
    type Err = BadStakes;

    fn from_str(text: &str) -> Result<Self, BadStakes> {
        serde_json::from_str(text).map_err(|cause| BadStakes(cause.to_string()))
    }
}

/// With the prizes and bounties of `stakes`, from a street's start. `None` where only the number of chips counts.
pub(crate) fn prizes(
    table: &Table,
    start: &Start,
    seats: ByPlayer<usize>,
    stakes: &Setup,
) -> Result<Option<Prizes>, BadStakes> {
    PotStakes::new(table, start, seats, stakes).map(|stakes| stakes.prizes(start)).transpose()
}
