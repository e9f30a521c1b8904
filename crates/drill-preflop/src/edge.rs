//! The edge of a range, where hands that look alike play differently.

use drill_core::{Dice, DifficultyLevel, RangeSheet};
use drill_eval::{Combo, HandClass};

use crate::sheet::is_a_mistake;

/// A hand that gets to the decision less often than this is not dealt.
const RAREST_HAND: f32 = 0.2;
/// One deal in this many is of any hand, so that the clear cases come up too.
const ANY_HAND_EVERY: u32 = 8;
/// Steps that count for a change of suitedness, and for a change between a pair and two ranks.
const OTHER_SUITS: usize = 2;
const OTHER_SHAPE: usize = 5;
/// A hand that is further off than this looks nothing like hero's, and so is no contrast to it.
const FURTHEST_CONTRAST: usize = 4;

/// How unlike two hands look. A step in the higher card counts for more than one in the kicker.
fn distance(one: HandClass, other: HandClass) -> usize {
    let high = one.high().index().abs_diff(other.high().index());
    let low = one.low().index().abs_diff(other.low().index());
    match (one.is_pair(), other.is_pair()) {
        (true, true) => high,
        (false, false) => 2 * high + low + if one.is_suited() == other.is_suited() { 0 } else { OTHER_SUITS },
        _ => OTHER_SHAPE + high + low,
    }
}

/// Whether a hand gets to the decision often enough, and has a wrong answer there.
pub fn can_be_drilled(sheet: &RangeSheet, class: HandClass) -> bool {
    let cell = &sheet.cells[class.index()];
    cell.combos >= RAREST_HAND * class.combos().count() as f32
        && (0..cell.mix.len()).any(|action| is_a_mistake(sheet, cell, action))
}

/// A hand that looks like this one and has another main action, with the place of that action.
pub(crate) fn nearest_contrast(sheet: &RangeSheet, class: HandClass) -> Option<(HandClass, usize)> {
    nearest_with_another_action(sheet, class)
        .filter(|&(other, _)| distance(class, other) <= FURTHEST_CONTRAST)
}

fn nearest_with_another_action(sheet: &RangeSheet, class: HandClass) -> Option<(HandClass, usize)> {
    let own = sheet.cells[class.index()].main_action();
    let played =
        HandClass::all().zip(&sheet.cells).filter_map(|(other, cell)| Some((other, cell.main_action()?)));
    played.filter(|&(_, action)| Some(action) != own).min_by_key(|&(other, _)| distance(class, other))
}

/// Less is closer to the edge: what the next best action loses, or else the distance to a hand that plays differently.
pub fn depth_in_range(sheet: &RangeSheet, class: HandClass) -> f32 {
    let cell = &sheet.cells[class.index()];
    let to_the_edge =
        || nearest_with_another_action(sheet, class).map_or(0, |(other, _)| distance(class, other)) as f32;
    let purity = cell.mix.iter().copied().fold(0.0, f32::max);
    let others = (0..cell.evs.len()).filter(|&action| Some(action) != cell.main_action());
    let to_the_next_best = others.filter_map(|action| cell.loss(action)).reduce(f32::min);
    to_the_next_best.or(cell.gain.map(f32::abs)).unwrap_or_else(|| to_the_edge() * purity)
}

/// Picks an action first, so that each is the answer about as often, and then a hand that takes it. Harder
/// drills are closer to the edge. `None` where no hand can be dealt.
pub(crate) fn deal_hand(
    sheet: &RangeSheet,
    difficulty: DifficultyLevel,
    can_be_dealt: impl Fn(HandClass) -> bool,
    dice: &mut Dice,
) -> Option<Combo> {
    let takers = |action| {
        let takes = |class: &HandClass| {
            sheet.cells[class.index()].main_action() == Some(action) && can_be_dealt(*class)
        };
        HandClass::all().filter(takes).collect::<Vec<_>>()
    };
    let sides: Vec<_> = (0..sheet.actions.len()).map(takers).filter(|side| !side.is_empty()).collect();
    let sides: Vec<_> = sides.iter().map(|side| (side, 1.0)).collect();
    let side = dice.pick_weighted(&sides)?;

    let mut ranked: Vec<_> =
        side.iter().map(|&class| (depth_in_range(sheet, class), dice.next_u32(), class)).collect();
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    // In classes from the edge.
    let window = match difficulty {
        _ if dice.between(1, ANY_HAND_EVERY) == 1 && difficulty != DifficultyLevel::Advanced => {
            0..ranked.len()
        }
        DifficultyLevel::Beginner => 10..36,
        DifficultyLevel::Intermediate => 3..20,
        DifficultyLevel::Advanced => 0..9,
    };
    let first = window.start.min(ranked.len() / 3);
    let (.., class) = dice.pick(&ranked[first..window.end.min(ranked.len())]);
    Some(dice.pick(&class.combos().collect::<Vec<_>>()))
}
