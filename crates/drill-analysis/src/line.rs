//! Actions between the table's terms and the solver's.

use drill_core::Street;
use drill_solver::{Action, ByPlayer, Round};
use drill_table::{Legal, Move, Table};

/// These seats' moves on one street so far.
pub(crate) fn street_line(
    table: &Table,
    street: Street,
    seats: ByPlayer<usize>,
) -> impl Iterator<Item = &Move> {
    table.moves().filter(move |made| made.street == street && seats.player_with(&made.seat).is_some())
}

/// Moves from this point of a street, as the solver has them.
pub(crate) fn tree_line<'a>(round: &Round, moves: impl Iterator<Item = &'a Move>) -> Vec<Action> {
    let next = |round: &mut Round, made: &Move| {
        let action = round
            .fitted(Action { kind: made.kind, amount: u32::try_from(made.amount()).unwrap_or(u32::MAX) });
        *round = round.after(action);
        Some(action)
    };
    moves.scan(round.clone(), next).collect()
}

/// An action of the solver's, as it is played at the table. Putting a short stack all-in can take more
/// than that stack, since a bet or raise has a least size.
pub fn table_action(action: Action, legal: &Legal) -> drill_table::Action {
    legal.nearest(drill_table::Action::of(action.kind, action.amount.into()))
}
