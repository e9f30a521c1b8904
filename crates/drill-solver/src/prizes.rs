//! What chips are worth where the players play for prizes.

use serde::{Deserialize, Serialize};

use crate::{ByPlayer, Error, Player};

const FEWEST_POINTS: usize = 2;
const MOST_POINTS: usize = 1000;
/// With three players, the chips in play are shared out in this many steps.
const GRID_STEPS: usize = 32;
const GRID_POINTS: usize = (GRID_STEPS + 1) * (GRID_STEPS + 2) / 2;
/// The steps of a list that is made from a function. Only an all-in comes within one of either end.
const LIST_STEPS: u32 = 256;

/// What each player's chips are worth at the end of the hand, in a tournament. EVs are then in this unit, so keep
/// it near the worth of a chip.
///
/// Heads-up, each list runs in even steps from ending with nothing to ending with the pot and both stacks.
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    middle: Option<Vec<f32>>,
    ip: Vec<f32>,
    /// With three players, what it pays to take all of each one's chips.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    bounties: Option<ByPlayer<f32>>,
}

/// A point of the grid, by the steps that the first player and the middle one end with.
fn grid_place(oop: usize, middle: usize) -> usize {
    oop * (2 * GRID_STEPS + 3 - oop) / 2 + middle
}

/// Counted from the first, and such that rounding never makes more chips worth less.
fn rising(worths: impl Iterator<Item = f64>) -> Vec<f32> {
    let worths: Vec<_> = worths.collect();
    let highest_so_far = |most: &mut f32, worth: &f64| {
        *most = most.max((worth - worths[0]) as f32);
        Some(*most)
    };
    worths.iter().scan(0.0, highest_so_far).collect()
}

impl Prizes {
    pub fn new(oop: Vec<f32>, ip: Vec<f32>) -> Self {
        Self { oop, middle: None, ip, bounties: None }
    }

    /// Heads-up, from what both are worth where they end with these shares of the chips in play.
    pub fn of_two(worth: impl Fn(ByPlayer<f64>) -> ByPlayer<f64>) -> Self {
        let shares = (0..=LIST_STEPS).map(|step| f64::from(step) / f64::from(LIST_STEPS));
        let worths: Vec<_> = shares.map(|share| worth(ByPlayer::new(share, 1.0 - share))).collect();
        Self::new(rising(worths.iter().map(|it| it.oop)), rising(worths.iter().rev().map(|it| it.ip)))
    }

    /// The same for three. `worth` leaves out the `bounties`, which are what it pays to take all of a player's chips.
    pub fn of_three(worth: impl Fn(ByPlayer<f64>) -> ByPlayer<f64>, bounties: ByPlayer<f32>) -> Self {
        let points = (0..=GRID_STEPS).flat_map(|oop| {
            (0..=GRID_STEPS - oop).map(move |middle| ByPlayer {
                oop,
                middle: Some(middle),
                ip: GRID_STEPS - oop - middle,
            })
        });
        let worths: Vec<_> =
            points.map(|steps| worth(steps.map(|it| it as f64 / GRID_STEPS as f64))).collect();
        let list = |player: Player| worths.iter().map(|it| (it[player] - worths[0][player]) as f32).collect();
        let ByPlayer { oop, middle, ip } = ByPlayer::of_three(list);
        Self { oop, middle, ip, bounties: Some(bounties) }
    }

    fn lists(&self) -> ByPlayer<&Vec<f32>> {
        ByPlayer { oop: &self.oop, middle: self.middle.as_ref(), ip: &self.ip }
    }

    pub(crate) fn bounty(&self, player: Player) -> f64 {
        self.bounties.map_or(0.0, |bounties| bounties[player].into())
    }

    /// Where three players end with these shares of the chips in play. The grid is cut into triangles, and is flat on each.
    pub(crate) fn among_three(&self, player: Player, shares: ByPlayer<f64>) -> f64 {
        let points = self.lists()[player];
        let at = |oop, middle| f64::from(points[grid_place(oop, middle)]);
        let across = shares.oop * GRID_STEPS as f64;
        let up = shares[Player::Middle] * GRID_STEPS as f64;
        let oop = (across as usize).min(GRID_STEPS - 1);
        let middle = (up as usize).min(GRID_STEPS - 1 - oop);
        let across = across - oop as f64;
        let up = up - middle as f64;
        if across + up <= 1.0 || oop + middle == GRID_STEPS - 1 {
            (1.0 - across - up) * at(oop, middle) + across * at(oop + 1, middle) + up * at(oop, middle + 1)
        } else {
            (across + up - 1.0) * at(oop + 1, middle + 1)
                + (1.0 - up) * at(oop + 1, middle)
                + (1.0 - across) * at(oop, middle + 1)
        }
    }

    /// The prizes of the heads-up game that two of three `players` go on to, with `in_play` chips between them. Each of
    /// the three keeps some chips out of it.
    pub(crate) fn between(&self, players: ByPlayer<Player>, in_play: f64, kept: ByPlayer<f64>) -> Self {
        let all_chips = in_play + kept.sum();
        Self::of_two(|shares| {
            let mut stacks = kept;
            Player::HEADS_UP.into_iter().for_each(|it| stacks[players[it]] += shares[it] * in_play);
            ByPlayer::of_two(|it| {
                let other = players[it.other()];
                let bounty = if stacks[other] <= 0.0 { self.bounty(other) } else { 0.0 };
                self.among_three(players[it], stacks.map(|stack| stack / all_chips)) + bounty
            })
        })
    }

    pub(crate) fn check(&self, is_three_way: bool) -> Result<(), Error> {
        if is_three_way || self.middle.is_some() || self.bounties.is_some() {
            let is_grid =
                |points: &&Vec<f32>| points.len() == GRID_POINTS && points.iter().all(|it| it.is_finite());
            let is_sound = is_three_way
                && self.middle.is_some()
                && self.lists().iter().all(is_grid)
                && self.bounties.is_none_or(|it| it.is_three_way() && it.iter().all(|it| it.is_finite()));
            return if is_sound { Ok(()) } else { Err(Error::PrizesOfThree(GRID_POINTS)) };
        }
        let is_curve = |points: &Vec<f32>| {
            (FEWEST_POINTS..=MOST_POINTS).contains(&points.len())
                && points.iter().all(|point| point.is_finite())
                && points.is_sorted()
        };
        if is_curve(&self.oop) && is_curve(&self.ip) { Ok(()) } else { Err(Error::Prizes(MOST_POINTS)) }
    }

    /// `share` is the player's part of the pot and both stacks.
    pub(crate) fn at(&self, player: Player, share: f64) -> f64 {
        let points = self.lists()[player];
        let place = share * (points.len() - 1) as f64;
        let below = (place as usize).min(points.len() - FEWEST_POINTS);
        let step = f64::from(points[below + 1] - points[below]);
        f64::from(points[below]) + step * (place - below as f64)
    }
}
