//! What chips are worth where the players play for prizes.

use serde::{Deserialize, Serialize};

use crate::{ByPlayer, Error, Player};

const FEWEST_POINTS: usize = 2;
const MOST_POINTS: usize = 1000;

/// What each player's chips are worth at the end of the hand, in a tournament. EVs are then in this unit, so keep
/// it near the worth of a chip.
///
/// Each list runs in even steps from ending with nothing to ending with the pot and both stacks.
///
/// ```
/// use drill_solver::{Game, Player, Prizes, SolveOptions, solve};
///
/// // The queens gain nothing from chips beyond their stack, so they never call, and every bluff wins.
/// let mut game = Game::new("Kd9s6h3c2d".parse()?, "AA,87s".parse()?, "QQ".parse()?, 100, 100)
///     .with_sizes("100".parse()?, "none".parse()?);
/// game.prizes = Some(Prizes::new(vec![0.0, 300.0], vec![0.0, 100.0, 100.0, 100.0]));
/// assert!(solve(&game, &SolveOptions::default().target(0.01))?.ev(Player::Oop) > 99.9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prizes {
    oop: Vec<f32>,
    ip: Vec<f32>,
}

impl Prizes {
    pub fn new(oop: Vec<f32>, ip: Vec<f32>) -> Self {
        Self { oop, ip }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let is_curve = |points: &Vec<f32>| {
            (FEWEST_POINTS..=MOST_POINTS).contains(&points.len())
                && points.iter().all(|point| point.is_finite())
                && points.is_sorted()
        };
        if is_curve(&self.oop) && is_curve(&self.ip) { Ok(()) } else { Err(Error::Prizes(MOST_POINTS)) }
    }

    /// `share` is the player's part of the pot and both stacks.
    fn at(&self, player: Player, share: f64) -> f64 {
        let points = ByPlayer { oop: &self.oop, ip: &self.ip }[player];
        let place = share * (points.len() - 1) as f64;
        let below = (place as usize).min(points.len() - FEWEST_POINTS);
        let step = f64::from(points[below + 1] - points[below]);
        f64::from(points[below]) + step * (place - below as f64)
    }
}

/// Values the ways in which a game can end.
pub(crate) struct Worth {
    pub(crate) pot: f64,
    pub(crate) stack: f64,
    pub(crate) prizes: Option<Prizes>,
}

impl Worth {
    /// What it is worth to end with this many chips more than the stack and half of the starting pot.
    pub(crate) fn of_gain(&self, player: Player, chips: f64) -> f64 {
        let Some(prizes) = &self.prizes else { return chips };
        let all_chips = self.pot + 2.0 * self.stack;
        prizes.at(player, 0.5 + chips / all_chips) - prizes.at(player, 0.5)
    }

    /// What a player who has spent this much gives up by folding, beside an even split.
    pub(crate) fn at_stake(&self, player: Player, spent: u32) -> f64 {
        -self.of_gain(player, -(self.pot / 2.0 + f64::from(spent)))
    }
}
