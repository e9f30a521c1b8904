//! Builds the parts of a [`RangeSheet`](drill_core::RangeSheet).

use drill_core::{ActionKind, Grade, RangeSheet, SheetAction, SheetCell};
use drill_eval::{HandClass, Range, Shortfall};

/// `reach` is how often the class meets the decision.
pub(crate) fn sheet_cell(class: HandClass, reach: f32, mix: Vec<f32>, gain: Option<f32>) -> SheetCell {
    let combos = reach * class.combos().count() as f32;
    SheetCell {
        hand: class.to_string(),
        combos,
        mix: if reach > 0.0 { mix } else { Vec::new() },
        gain,
        evs: Vec::new(),
    }
}

/// The action at this place in the cells' mixes.
pub(crate) fn sheet_action(
    action: ActionKind,
    label: String,
    place: usize,
    cells: &[SheetCell],
) -> SheetAction {
    let frequency = |cell: &SheetCell| cell.mix.get(place).copied().unwrap_or(0.0);
    let total: f32 = cells.iter().map(|cell| cell.combos).sum();
    let share = cells.iter().map(|cell| cell.combos * frequency(cell)).sum::<f32>() / total;
    let range = if action == ActionKind::Fold {
        String::new()
    } else {
        range_text(|class| frequency(&cells[class.index()]))
    };
    SheetAction { action, label, share, range, error: None }
}

/// Whether an action is wrong for a hand: it is seldom taken, and loses more than any EVs may be out by.
pub fn is_a_mistake(sheet: &RangeSheet, cell: &SheetCell, action: usize) -> bool {
    let Some(main) = cell.main_action().filter(|_| action < cell.mix.len()) else { return false };
    let error = |action: usize| sheet.actions[action].error.unwrap_or(0.0);
    let is_rare =
        |action: usize| Shortfall::unmeasured().frequency(cell.mix[action]).grade() == Grade::Mistake;
    let surely_loses = |action: usize| cell.evs[main] - cell.evs[action] > error(main).max(error(action));
    // An action is not excused that is worth even less than a mistake.
    let is_as_bad =
        |other: usize| is_rare(other) && surely_loses(other) && cell.evs[other] >= cell.evs[action];
    is_rare(action) && (cell.evs.is_empty() || (0..cell.evs.len()).any(is_as_bad))
}

/// The usual notation to two decimals, with spaces at which a line can wrap. It is empty for no hand.
pub(crate) fn range_text(weight: impl Fn(HandClass) -> f32) -> String {
    let range = Range::from_fn(|hand| (100.0 * weight(hand.class())).round() / 100.0);
    match range {
        _ if range.is_empty() => String::new(),
        // The notation's other word for it, `random`, would read as a way to play.
        _ if range == Range::full() => "any".to_owned(),
        _ => range.to_string().replace(',', ", "),
    }
}
