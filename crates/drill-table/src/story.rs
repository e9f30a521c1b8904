//! A hand's log as a player would read it.

use std::fmt::{self, Display};

use drill_core::{ActionText, Cards, Street, capitalised};

use crate::{Chips, Event, Setup, Table};

/// What the blind of this seat is called. The seat decides, since a player who is all-in posts nothing.
fn blind_name(setup: &Setup, seat: usize) -> &'static str {
    if !setup.posts_in_turn(seat) {
        return "a newcomer's blind";
    }
    if setup.posting_order().filter(|&poster| setup.posts_in_turn(poster)).count() == 1 {
        return if setup.lacks_small_blind() { "the big blind" } else { "the blind" };
    }
    match setup.posting_order().position(|poster| poster == seat) {
        Some(0) => "the small blind",
        Some(1) => "the big blind",
        _ => "a straddle",
    }
}

/// Who did something, as the subject of a sentence.
struct Actor {
    name: String,
}

impl Actor {
    fn is_you(&self) -> bool {
        self.name.eq_ignore_ascii_case("you")
    }

    /// The name and a verb that agrees with it: `Ann shows`, `You show`.
    fn does(&self, verb: &'static str) -> impl Display {
        fmt::from_fn(move |f| write!(f, "{} {verb}{}", self.name, if self.is_you() { "" } else { "s" }))
    }

    fn makes(&self, action: ActionText<impl Display>) -> String {
        if self.is_you() {
            format!("{} {}", self.name, action.second_person())
        } else {
            format!("{} {}", self.name, action.third_person())
        }
    }
}

/// Says which pot, where there are several.
fn from_pot(table: &Table, pot: usize) -> String {
    let has_side_pot = table.events().iter().any(|event| matches!(event, Event::Win { pot: 1.., .. }));
    match pot {
        0 if has_side_pot => " from the main pot".to_owned(),
        0 => String::new(),
        _ => format!(" from side pot {pot}"),
    }
}

/// Names the hand that a seat showed, where there is one whole board.
fn with_hand(table: &Table, seat: usize) -> String {
    let has_one_board = table.board().street() == Street::River && table.boards().len() == 1;
    let shown = table.seats()[seat].shown.filter(|_| has_one_board);
    let strength = shown.and_then(|hand| table.board().strength(hand));
    strength.map_or(String::new(), |strength| format!(" with {}", strength.category().name()))
}

/// One line for each event, with the caller's names for seats and way of writing amounts.
/// A player who is named `You` gets the second person.
///
/// ```
/// use drill_core::{Deck, Dice};
/// use drill_table::{Action, Hand, Setup, tell};
///
/// let mut hand = Hand::new(Setup::new(5, 10, vec![1000, 1000]))?;
/// hand.run_dealer(&mut Deck::shuffled(&mut Dice::new(1)));
/// hand.act(Action::RaiseTo(25))?;
/// hand.act(Action::Fold)?;
///
/// let table = hand.table();
/// let story = tell(table, |seat| ["Ann", "You"][seat], |chips| table.in_big_blinds(chips));
/// assert_eq!(story[2..4], ["You raise to 2.5 BB", "Ann folds"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn tell<N: Display, A: Display>(
    table: &Table,
    name: impl Fn(usize) -> N,
    amount: impl Fn(Chips) -> A,
) -> Vec<String> {
    let actors: Vec<_> =
        (0..table.seats().len()).map(|seat| Actor { name: name(seat).to_string() }).collect();
    let line = |event: &Event| match *event {
        Event::Ante { seat, chips } => format!("{} {}", actors[seat].does("ante"), amount(chips)),
        Event::Blind { seat, chips } => {
            format!("{} {}, {}", actors[seat].does("post"), blind_name(table.setup(), seat), amount(chips))
        }
        Event::Move(action) => actors[action.seat].makes(action.text(&amount)),
        Event::Return { seat, chips } => {
            format!("{} back {} uncalled", actors[seat].does("take"), amount(chips))
        }
        Event::Board { board } => format!("{}: {}", capitalised(board.street().name()), Cards(board.cards())),
        Event::Show { seat, hand } => format!("{} {}", actors[seat].does("show"), Cards(&hand.cards())),
        Event::Muck { seat } => actors[seat].does("muck").to_string(),
        Event::Win { seat, chips, pot } => {
            let wins = actors[seat].does("win");
            format!("{wins} {}{}{}", amount(chips), from_pot(table, pot), with_hand(table, seat))
        }
        Event::DeadBlind { seat, chips } => {
            format!("{} a dead blind, {}", actors[seat].does("post"), amount(chips))
        }
        Event::HouseChips { chips } => format!("The house adds {} to the pot", amount(chips)),
        Event::Rerun { board } => format!("Run again: {}", Cards(board.cards())),
        Event::Rake { seat, chips } => {
            format!("{} {} in rake and fees", actors[seat].does("pay"), amount(chips))
        }
        Event::CashOut { seat, paid, kept } => {
            let paid = (paid > 0).then(|| format!("pays {}", amount(paid)));
            let kept = (kept > 0).then(|| format!("keeps {}", amount(kept)));
            let house: Vec<_> = paid.into_iter().chain(kept).collect();
            format!(
                "{} cashed out or took insurance, so the house {}",
                actors[seat].name,
                house.join(" and ")
            )
        }
    };
    table.events().iter().map(line).collect()
}
