//! How two players come to a flop. This is not a stable API.

use drill_analysis::HeadsUp;
use drill_core::{Dice, Position};
use drill_eval::Charts;
use drill_solver::Player;
use drill_table::Hand;

use crate::choices::Choices;
use crate::{Error, Matchup, PotType, SpotRequest, preflop};

/// A matchup that has played its usual sizes before the flop.
#[derive(Clone, Debug)]
pub struct Arrival {
    /// Who plays whom.
    pub matchup: Matchup,
    /// The betting.
    pub pot_type: PotType,
    /// The seat that the request calls its own.
    pub hero: Position,
    /// The hand, with no known cards, waiting for its flop.
    pub hand: Hand,
}

impl Arrival {
    /// The dice pick whatever the request leaves open.
    ///
    /// # Errors
    /// When no matchup suits the request.
    pub fn of(request: &SpotRequest, dice: &mut Dice) -> Result<Self, Error> {
        let choice = Choices::of(request)?.pick(request, dice);
        let heroes: Vec<_> = Player::ALL.into_iter().filter(|&hero| choice.fits(request, hero)).collect();
        Ok(Self {
            matchup: choice.matchup,
            pot_type: choice.pot_type,
            hero: choice.matchup.position(dice.pick(&heroes)),
            hand: preflop::play(&choice.matchup, choice.pot_type).map_err(Error::Unsatisfiable)?,
        })
    }

    /// The pot on some flop, since the ranges and chips are the same on any.
    pub fn pot(&self, charts: &Charts) -> HeadsUp {
        preflop::pot_on_any_flop(self.hand.clone(), charts)
    }
}
