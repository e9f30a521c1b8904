//! Reads the fields of a study's link.

use drill_core::{Street, StudySpot};
use drill_solver::{BetSizes, ByPlayer, Game, RaiseSizes, Rake};
use drill_spots::BIG_BLIND;

use crate::Error;

/// A field's text as its type. A blank field counts as left out.
pub(super) fn field<T: std::str::FromStr<Err: std::fmt::Display>>(
    name: &str,
    text: &Option<String>,
) -> Result<Option<T>, Error> {
    let given = text.as_deref().filter(|text| !text.trim().is_empty());
    given.map(str::parse).transpose().map_err(|cause| Error::Invalid(format!("{name}: {cause}")))
}

pub(super) fn chips_per_big_blind(spot: &StudySpot) -> u32 {
    spot.big_blind.unwrap_or(BIG_BLIND)
}

/// Puts the sizes and rake that were asked for in place of the usual ones.
pub(super) fn set_rules(spot: &StudySpot, game: &mut Game) -> Result<(), Error> {
    let first = game.board.street();
    let bets =
        [(Street::Flop, &spot.flop_bets), (Street::Turn, &spot.turn_bets), (Street::River, &spot.river_bets)];
    for (street, text) in bets {
        let bets = field::<BetSizes>(&format!("the {street}'s bets"), text)?;
        if let Some(bets) = bets.filter(|_| street >= first) {
            game.sizes_mut(street).bets = ByPlayer::both(bets);
        }
    }
    if let Some(raises) = field::<RaiseSizes>("the raises", &spot.raises)? {
        game.sizes_mut(first).raises = ByPlayer::both(raises);
    }
    let cap = spot.rake_cap.map(|cap| cap * chips_per_big_blind(spot) as f32);
    game.rake = spot.rake.filter(|&percent| percent != 0.0).map(|percent| Rake::new(percent, cap));
    Ok(())
}
