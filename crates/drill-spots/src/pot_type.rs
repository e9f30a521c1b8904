//! The two pots in which the button meets the big blind, and the trees in which they are solved.

use drill_core::Position::{BB, BTN};
use drill_eval::{Board, Chart, PreflopSpot};
use drill_solver::{Game, StreetSizes};
use serde::{Deserialize, Serialize};

/// The chips in a big blind, in every spot.
pub const BIG_BLIND: u32 = 10;

/// The betting before the flop. Both players start with 100 BB, and the small blind folds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PotType {
    /// The button opens to 2.5 BB and the big blind calls.
    SingleRaised,
    /// The button opens to 2.5 BB, the big blind 3-bets to 11 BB and the button calls.
    ThreeBet,
}

pub(crate) fn sizes(bets: &str, raises: &str) -> StreetSizes {
    StreetSizes::new(bets.parse().expect("valid bets"), raises.parse().expect("valid raises"))
}

impl PotType {
    pub(crate) const ALL: [Self; 2] = [Self::SingleRaised, Self::ThreeBet];

    /// `single-raised` or `three-bet`.
    pub const fn name(self) -> &'static str {
        ["single-raised", "three-bet"][self as usize]
    }

    /// The game that the library solves for a flop, with the ranges of the preflop charts.
    pub fn flop_game(self, flop: Board) -> Game {
        let chart = |spot, hero, villain| {
            Chart::of(spot, hero, villain).expect("the button and big blind have charts")
        };
        let (opens, defence) =
            (chart(PreflopSpot::Open, BTN, BB).raises(), chart(PreflopSpot::FacingOpen, BB, BTN));
        let (oop, ip, each, max_raises, river_raises) = match self {
            Self::SingleRaised => (defence.calls(), opens.clone(), 25, 1, "none"),
            Self::ThreeBet => {
                let calls = chart(PreflopSpot::FacingThreeBet, BTN, BB).calls();
                (defence.raises(), opens.scaled(|hand| calls.weight(hand)), 110, 2, "allin")
            }
        };
        let mut game = Game::new(flop, oop.clone(), ip, 2 * each + BIG_BLIND / 2, 100 * BIG_BLIND - each);
        (game.flop, game.turn, game.river) =
            (sizes("33,70", "3x"), sizes("75", "allin"), sizes("75", river_raises));
        game.max_raises = max_raises;
        game
    }
}

drill_core::known_by_name!(PotType, "pot type");
