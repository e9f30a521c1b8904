//! Actions between the table's terms and the solver's.

use drill_core::Street;
use drill_solver::Action;
use drill_table::{Chips, Legal, Move, Table};

/// A move as the solver has it. `stack` is the shorter stack when the street began, and caps every amount.
pub(crate) fn tree_action(made: &Move, stack: u32) -> Action {
    let capped = |chips: Chips| u32::try_from(chips).map_or(stack, |chips| chips.min(stack));
    Action { kind: made.kind, amount: capped(made.amount()) }
}

/// The actions of one street so far.
pub(crate) fn street_line(table: &Table, street: Street, stack: u32) -> Vec<Action> {
    table.moves().filter(|made| made.street == street).map(|made| tree_action(made, stack)).collect()
}

/// An action of the solver's, as it is played at the table. Putting a short stack all-in can take more
/// than that stack, since a bet or raise has a least size.
pub fn table_action(action: Action, legal: &Legal) -> drill_table::Action {
    legal.nearest(drill_table::Action::of(action.kind, action.amount.into()))
}
