//! The betting as a question tells it to one player.

use drill_core::{ActionKind, SeatName, Street};

use crate::{Move, Table};

/// What players call an action that follows these moves before the flop: `limp`, `3-bet`, `fold`.
pub fn preflop_verb(kind: ActionKind, earlier: &[&Move]) -> &'static str {
    let raises = earlier.iter().filter(|made| made.kind.is_aggressive()).count();
    let has_a_caller = earlier.iter().any(|made| made.kind == ActionKind::Call);
    let since_the_raise = || earlier.iter().rev().take_while(|made| !made.kind.is_aggressive());
    let is_raise_called = since_the_raise().any(|made| made.kind == ActionKind::Call);
    match (kind, raises) {
        (ActionKind::Call, 0) => "limp",
        (ActionKind::Raise, 0) if !has_a_caller => "open",
        (ActionKind::Raise, 1) if is_raise_called => "squeeze",
        (ActionKind::Raise, 1) => "3-bet",
        (ActionKind::Raise, 2) => "4-bet",
        (ActionKind::Raise, 3) => "5-bet",
        _ => kind.name(),
    }
}

/// A phrase for each move of a street, as hero is told it: `the cutoff opens to 2.5 BB`, `you call`.
/// A player who folds before the flop without putting in a chip by choice goes unsaid.
pub fn phrases(table: &Table, hero: impl Into<SeatName>, street: Street) -> Vec<String> {
    let hero = hero.into();
    let moves: Vec<_> = table.moves().filter(|made| made.street == street).collect();
    let phrase = |(place, made): (usize, &&Move)| {
        let earlier = &moves[..place];
        let is_first_move = earlier.iter().all(|other| other.seat != made.seat);
        if street == Street::Preflop && made.kind == ActionKind::Fold && is_first_move {
            return None;
        }
        let mut text = made.text(|chips| table.in_big_blinds(chips));
        if street == Street::Preflop {
            text = text.called(preflop_verb(made.kind, earlier));
        }
        let position = table.seat_name(made.seat);
        // The bet before it says what a call costs.
        Some(match (position == hero, made.kind.is_aggressive()) {
            (true, true) => format!("you {}", text.second_person()),
            (true, false) => format!("you {}", text.infinitive()),
            (false, true) => format!("{} {}", position.player(), text.third_person()),
            (false, false) => format!("{} {}s", position.player(), text.infinitive()),
        })
    };
    moves.iter().enumerate().filter_map(phrase).collect()
}
