//! The kind of game that a hand belongs to, and what chips are worth in it.

use std::fmt;

use drill_history::History;
use drill_preflop::worth_in_chips;
use drill_solver::{ByPlayer, Game, Player, Prizes};
use drill_table::{Payouts, PrizePool, Setup, Table};
use serde::Serialize;

/// On the bubble that stands in for unknown prizes, a place pays one over its number plus this. That is a little
/// flatter, and so presses harder, than the usual 50, 30 and 20.
const LADDER_OFFSET: f64 = 2.0;
/// With fewer players, every chip is worth the same whatever the prizes.
const FEWEST_UNDER_PRESSURE: usize = 3;
/// The steps in which the solver is told what chips are worth.
const WORTH_STEPS: u32 = 64;

/// What a hand is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum GameKind {
    Cash,
    Tournament,
    /// A site's chips that are worth nothing.
    PlayMoney,
    /// The history does not say.
    Unstated,
}

impl GameKind {
    pub fn of(history: &History) -> Self {
        match history {
            History { is_tournament: true, .. } => Self::Tournament,
            History { currency: Some(_), .. } => Self::Cash,
            History { site: Some(_), .. } => Self::PlayMoney,
            _ => Self::Unstated,
        }
    }

    /// Whether prizes that a player gives apply to such a hand.
    pub fn takes_prizes(self) -> bool {
        matches!(self, Self::Tournament | Self::Unstated)
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cash => "Cash games",
            Self::Tournament => "Tournaments",
            Self::PlayMoney => "Play money",
            Self::Unstated => "Hands for chips",
        })
    }
}

/// The prizes that press hardest, where there are unknown ones. Chips may then be worth anything from their
/// number to what they are on this bubble.
pub(crate) fn bubble(setup: &Setup) -> Option<Payouts> {
    let PrizePool::Unknown { is_satellite } = setup.prizes else { return None };
    let players = Some(setup.stacks.len()).filter(|&players| players >= FEWEST_UNDER_PRESSURE)?;
    let prize = |place: usize| if is_satellite { 1.0 } else { 1.0 / (place as f64 + LADDER_OFFSET) };
    Some(Payouts::new((1..players).map(prize).collect()).expect("the prizes never rise"))
}

/// What each seat's chips are worth if the hand ends with the stacks as they stand, but for these.
pub(crate) fn worth_with(table: &Table, endings: &[(usize, f64)], payouts: &Payouts) -> Vec<f64> {
    let before: Vec<_> = table.setup().stacks.iter().map(|&chips| chips as f64).collect();
    let mut after: Vec<_> = table.stacks().into_iter().map(|chips| chips as f64).collect();
    for &(seat, chips) in endings {
        after[seat] = chips;
    }
    worth_in_chips(&before, &after, payouts)
}

/// What the chips of a game on the table's present street are worth to its two players.
pub(crate) fn prizes_of(table: &Table, seats: ByPlayer<usize>, game: &Game, payouts: &Payouts) -> Prizes {
    let in_play = f64::from(game.pot) + 2.0 * f64::from(game.stack);
    let out_of_play = seats
        .map(|seat| (table.seats()[seat].stack + table.seats()[seat].bet) as f64 - f64::from(game.stack));
    let curve = |player: Player| {
        let other = player.other();
        let mut most = 0.0_f32;
        let worth = |step: u32| {
            let taken = in_play * f64::from(step) / f64::from(WORTH_STEPS);
            let own = (seats[player], out_of_play[player] + taken);
            let opposing = (seats[other], out_of_play[other] + in_play - taken);
            // Rounding must not make more chips worth less.
            most = most.max(worth_with(table, &[own, opposing], payouts)[seats[player]] as f32);
            most
        };
        (0..=WORTH_STEPS).map(worth).collect()
    };
    Prizes::new(curve(Player::Oop), curve(Player::Ip))
}
