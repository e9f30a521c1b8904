//! The sizes that each street is solved with.

use drill_core::{ActionKind, Street};
use drill_solver::{Action, BetSizes, Game, RaiseSizes, Size, StreetSizes};

/// The first bets of the street that is solved, in percent of the pot.
const FLOP_BETS: &[f64] = &[33.0, 70.0];
const TURN_BETS: &[f64] = &[50.0, 125.0];
const RIVER_BETS: &[f64] = &[33.0, 75.0, 150.0];
/// With three players, a tree of as many sizes would be several times as large.
const THREE_WAY_FLOP_BETS: &[f64] = &[40.0];
const THREE_WAY_TURN_BETS: &[f64] = &[66.0];
const THREE_WAY_RIVER_BETS: &[f64] = &[33.0, 75.0];
/// As a multiple of the bet faced.
pub const RAISE_MULTIPLE: f64 = 3.0;
/// The one bet of the streets after it.
const LATER_BET: f64 = 75.0;
/// In whole pots behind. A deeper flop gets one raise, and none on its rivers, to keep it quick.
const DEEP_FLOP: u32 = 6;
/// A deeper turn has no raise on its rivers, where an all-in would be of little use and slow to converge.
const DEEP_TURN: u32 = 20;
/// After a played raise the tree offers another, up to this many on the street.
const MOST_USUAL_RAISES: usize = 3;

fn sizes(bets: impl IntoIterator<Item = Size>, raise: Option<Size>) -> StreetSizes {
    let bets = BetSizes::new(bets).expect("the usual bets are valid");
    StreetSizes::new(bets, RaiseSizes::new(raise).expect("the usual raises are valid"))
}

/// In percent of the pot, the first bets of a heads-up street that is solved.
pub fn usual_bets(street: Street) -> &'static [f64] {
    match street {
        Street::Preflop | Street::Flop => FLOP_BETS,
        Street::Turn => TURN_BETS,
        Street::River => RIVER_BETS,
    }
}

fn three_way_bets(street: Street) -> &'static [f64] {
    match street {
        Street::Preflop | Street::Flop => THREE_WAY_FLOP_BETS,
        Street::Turn => THREE_WAY_TURN_BETS,
        Street::River => THREE_WAY_RIVER_BETS,
    }
}

pub(crate) fn offer_usual_sizes(game: &mut Game, least_bet: u32) {
    let is_three_way = game.middle.is_some();
    let street = game.board.street();
    let stack_to_pot = game.stack / game.pot.max(1);
    let later = |raise: Option<Size>| sizes([Size::Pot(LATER_BET)], raise.filter(|_| !is_three_way));
    let is_deep_flop = street == Street::Flop && stack_to_pot > DEEP_FLOP;
    let river_raise = Some(Size::AllIn).filter(|_| !is_deep_flop && stack_to_pot <= DEEP_TURN);
    game.max_raises = if is_deep_flop || is_three_way { 1 } else { 2 };
    if street < Street::Turn {
        game.turn = later(Some(Size::AllIn));
    }
    if street < Street::River {
        game.river = later(river_raise);
    }
    let pot = f64::from(game.pot);
    let legal_bet = |&percent: &f64| match percent * pot / 100.0 < f64::from(least_bet) {
        true => Size::Chips(least_bet),
        false => Size::Pot(percent),
    };
    let bets = if is_three_way { three_way_bets(street) } else { usual_bets(street) };
    *game.sizes_mut(street) = sizes(bets.iter().map(legal_bet), Some(Size::Multiple(RAISE_MULTIPLE)));
}

/// Lets the player who faces the last of these actions raise again.
pub(crate) fn offer_a_reraise(game: &mut Game, line: &[Action]) {
    let raises = line.iter().filter(|action| action.kind == ActionKind::Raise).count();
    game.max_raises = game.max_raises.max((raises + 1).min(MOST_USUAL_RAISES) as u8);
}
