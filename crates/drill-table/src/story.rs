//! A hand's log as a player would read it.

use std::fmt::Display;

use drill_core::{Cards, Street};

use crate::{Chips, Event, Setup, Table};

/// What the blind of this seat is called. The seat decides, since a player who is all-in posts nothing.
fn blind(setup: &Setup, seat: usize) -> &'static str {
    let is_in_turn = |seat: &usize| setup.blinds[*seat] > 0 && !setup.newcomers.contains(seat);
    if !is_in_turn(&seat) {
        return "a newcomer's blind";
    }
    if setup.posting_order().filter(is_in_turn).count() == 1 {
        return "the blind";
    }
    match setup.posting_order().position(|poster| poster == seat) {
        Some(0) => "the small blind",
        Some(1) => "the big blind",
        _ => "a straddle",
    }
}

/// One line for each event, with the caller's names for seats and way of writing amounts.
pub fn tell<N: Display, A: Display>(
    table: &Table,
    name: impl Fn(usize) -> N,
    amount: impl Fn(Chips) -> A,
) -> Vec<String> {
    let has_side_pot = table.events().iter().any(|event| matches!(event, Event::Win { pot: 1.., .. }));
    let line = |event: &Event| match *event {
        Event::Ante { seat, chips } => format!("{} antes {}", name(seat), amount(chips)),
        Event::Blind { seat, chips } => {
            format!("{} posts {}, {}", name(seat), blind(table.setup(), seat), amount(chips))
        }
        Event::Move(action) => format!("{} {}", name(action.seat), action.text(&amount).third_person()),
        Event::Return { seat, chips } => format!("{} takes back {} uncalled", name(seat), amount(chips)),
        Event::Board { board } => match board.street() {
            Street::Turn => format!("Turn: {}", Cards(board.cards())),
            Street::River => format!("River: {}", Cards(board.cards())),
            _ => format!("Flop: {}", Cards(board.cards())),
        },
        Event::Show { seat, hand } => format!("{} shows {}", name(seat), Cards(&hand.cards())),
        Event::Muck { seat } => format!("{} mucks", name(seat)),
        Event::Win { seat, chips, pot } => {
            let from = match pot {
                0 if has_side_pot => " from the main pot".to_owned(),
                0 => String::new(),
                _ => format!(" from side pot {pot}"),
            };
            let strength = table.seats()[seat].shown.and_then(|hand| table.board().strength(hand));
            let with = strength.filter(|_| table.board().street() == Street::River);
            let with = with.map_or(String::new(), |strength| format!(" with {}", strength.category().name()));
            format!("{} wins {}{from}{with}", name(seat), amount(chips))
        }
    };
    table.events().iter().map(line).collect()
}
