//! All that a link to a study holds.

use drill_core::{Position, Street};
use drill_solver::{BetSizes, ByPlayer, Game, RaiseSizes, Rake};
use drill_spots::{BIG_BLIND, PotType};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use crate::Error;

/// A spot, and a place in its tree. Its fields are flat, so that a link can hold them. Amounts are chips.
///
/// The seats, pot type and stack give the ranges, the pot and what is behind, except where those are given.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct StudySpot {
    /// One player's seat. With none, the button.
    pub seat: Option<Position>,
    /// The other's. With none, the big blind, or the button against the big blind.
    pub versus: Option<Position>,
    /// The size of the table. With none, six, or nine where the seats need it.
    pub players: Option<u8>,
    /// With none, single-raised.
    pub pot_type: Option<PotType>,
    /// Everyone's chips before the flop, at 10 to a big blind. With none, 100 BB.
    pub stack: Option<u32>,
    /// The three to five cards on which the study starts, such as `Js8s3d`.
    pub board: Option<String>,
    /// The range of the player who acts first.
    pub oop: Option<String>,
    /// The range of the player who acts last.
    pub ip: Option<String>,
    /// The pot at the start.
    pub pot: Option<u32>,
    /// What the shorter stack has behind at the start.
    pub behind: Option<u32>,
    /// The chips in a big blind, in every field but `stack`. With none, 10.
    pub big_blind: Option<u32>,
    /// The flop's bets, such as `33,75`. With none, those of a review.
    pub flop_bets: Option<String>,
    /// The turn's.
    pub turn_bets: Option<String>,
    /// The river's.
    pub river_bets: Option<String>,
    /// The raises of the street that is being solved, such as `3x`.
    pub raises: Option<String>,
    /// In percent of the pot.
    pub rake: Option<f32>,
    /// In big blinds, the most that is raked.
    pub rake_cap: Option<f32>,
    /// The actions and cards since the start, such as `check, bet 18, call, 2d`. Any legal size can be played.
    pub line: Option<String>,
    /// The cards that `seat` held, such as `KsKd`, where the line was really played. It is then solved as a review
    /// solves it.
    pub hand: Option<String>,
    /// What followed the line, such as `bet 41, call`. The tree holds its first action.
    pub played: Option<String>,
    /// Parted by `;`, each a line, one of its actions and a percentage, as in `check, bet 18 = fold = 70`.
    pub locks: Option<String>,
    /// Whether a flop is solved in full, and not quickly.
    pub full: Option<bool>,
}

/// A field's text as its type. A blank field counts as left out.
pub(super) fn field<T: std::str::FromStr<Err: std::fmt::Display>>(
    name: &str,
    text: &Option<String>,
) -> Result<Option<T>, Error> {
    let given = text.as_deref().filter(|text| !text.trim().is_empty());
    given.map(str::parse).transpose().map_err(|cause| Error::Invalid(format!("{name}: {cause}")))
}

impl StudySpot {
    pub(super) fn chips_per_big_blind(&self) -> u32 {
        self.big_blind.unwrap_or(BIG_BLIND)
    }

    /// Puts the sizes and rake that were asked for in place of the usual ones.
    pub(super) fn set_rules(&self, game: &mut Game) -> Result<(), Error> {
        let first = game.board.street();
        let bets = [
            (Street::Flop, &self.flop_bets),
            (Street::Turn, &self.turn_bets),
            (Street::River, &self.river_bets),
        ];
        for (street, text) in bets {
            let bets = field::<BetSizes>(&format!("the {street}'s bets"), text)?;
            if let Some(bets) = bets.filter(|_| street >= first) {
                game.sizes_mut(street).bets = ByPlayer::both(bets);
            }
        }
        if let Some(raises) = field::<RaiseSizes>("the raises", &self.raises)? {
            game.sizes_mut(first).raises = ByPlayer::both(raises);
        }
        let cap = self.rake_cap.map(|cap| cap * self.chips_per_big_blind() as f32);
        game.rake = self.rake.filter(|&percent| percent != 0.0).map(|percent| Rake::new(percent, cap));
        Ok(())
    }
}
