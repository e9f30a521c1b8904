//! How the players come to a flop.

use drill_analysis::{PotInPlay, Unsupported};
use drill_core::{Dice, Position, PotType};
use drill_preflop::RangeSource;
use drill_table::Hand;

use crate::pairings::Pairings;
use crate::{Error, Matchup, SpotFilters, preflop};

/// A matchup that has played its usual sizes before the flop.
#[derive(Clone, Debug)]
pub struct Arrival {
    pub matchup: Matchup,
    pub pot_type: PotType,
    /// The seat that the filters call hero's.
    pub hero: Position,
    /// The hand, with no known cards, waiting for its flop.
    pub hand: Hand,
}

impl Arrival {
    /// The dice pick whatever the filters leave open.
    pub fn of(filters: &SpotFilters, dice: &mut Dice) -> Result<Self, Error> {
        let pairing = Pairings::of(filters)?.pick(filters, dice);
        let heroes: Vec<_> = pairing
            .matchup
            .seats()
            .players()
            .iter()
            .copied()
            .filter(|&hero| pairing.fits(filters, hero))
            .collect();
        Ok(Self {
            matchup: pairing.matchup,
            pot_type: pairing.pot_type,
            hero: pairing.matchup.position(dice.pick(&heroes)),
            hand: preflop::play(&pairing.matchup, pairing.pot_type).map_err(Error::Unsatisfiable)?,
        })
    }

    /// The pot on some flop, since the ranges and chips are the same on any.
    pub fn pot(&self, ranges: &dyn RangeSource) -> Result<PotInPlay, Unsupported> {
        preflop::pot_on_any_flop(self.hand.clone(), ranges)
    }
}
