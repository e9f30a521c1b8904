//! A spot's question and labels, in words.

use std::fmt;
use std::ops::Sub;

use drill_core::{ActionKind, ActionText, BigBlinds, Cards, Position, Street};
use drill_eval::Combo;
use drill_solver::{Action, Decision};
use drill_table::{Move, Table};

use crate::{BIG_BLIND, Matchup, SpotOption};

pub(crate) fn bb(chips: u32) -> BigBlinds {
    BigBlinds::new(chips, BIG_BLIND)
}

/// An EV as it is printed: whole hundredths of a big blind, so that zero has no sign and differences add up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Worth(i32);

impl Worth {
    pub(crate) const ZERO: Self = Self(0);

    pub(crate) fn of(chips: f32) -> Self {
        Self((chips / BIG_BLIND as f32 * 100.0).round() as i32)
    }
}

impl Sub for Worth {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl fmt::Display for Worth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} BB", f64::from(self.0) / 100.0)
    }
}

pub(crate) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// An action for putting into words. `stack` is what each player had when the street began.
pub(crate) fn text(action: Action, decision: &Decision, stack: u32) -> ActionText<BigBlinds> {
    let percent = (100 * action.amount + decision.pot / 2) / decision.pot;
    let is_all_in = action.amount == if action.kind.is_aggressive() { stack } else { decision.stack };
    ActionText::new(action.kind, bb(action.amount)).all_in(is_all_in).percent_of_pot(percent)
}

/// What players call a preflop call or raise that follows these moves.
fn preflop_verb(kind: ActionKind, earlier: &[&Move]) -> &'static str {
    let raises = earlier.iter().filter(|made| made.kind.is_aggressive()).count();
    let has_a_caller = earlier.iter().any(|made| made.kind == ActionKind::Call);
    match (kind, raises) {
        (ActionKind::Call, 0) => "limp",
        (ActionKind::Raise, 0) => "open",
        (ActionKind::Raise, 1) if has_a_caller => "squeeze",
        (ActionKind::Raise, 1) => "3-bet",
        (ActionKind::Raise, 2) => "4-bet",
        _ => kind.name(),
    }
}

/// A phrase for each move of a street. A player who folds without putting in a chip by choice goes unsaid.
fn phrases(table: &Table, hero: Position, street: Street) -> Vec<String> {
    let moves: Vec<_> = table.moves().filter(|made| made.street == street).collect();
    let phrase = |(place, made): (usize, &&Move)| {
        let earlier = &moves[..place];
        if made.kind == ActionKind::Fold && earlier.iter().all(|other| other.seat != made.seat) {
            return None;
        }
        let mut text = made.text(|chips| table.in_big_blinds(chips));
        if street == Street::Preflop {
            text = text.called(preflop_verb(made.kind, earlier));
        }
        let position = table.position(made.seat);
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

fn opening(table: &Table, hero: Position, hand: Combo) -> String {
    let size = match table.seats().len() {
        2 => " and heads-up".to_owned(),
        usual if usual == usize::from(Matchup::default().players) => String::new(),
        players => format!(" at a table of {players}"),
    };
    let depth = table.in_big_blinds(table.setup().stacks[0]);
    let mut phrases = phrases(table, hero, Street::Preflop);
    let last = phrases.pop().unwrap_or_default();
    let betting = capitalised(&phrases.join(", "));
    format!("You have {} {}, {depth} deep{size}. {betting} and {last}.", Cards(&hand.cards()), hero.place())
}

fn street_story(table: &Table, hero: Position, street: Street) -> String {
    let board = table.board().on(street);
    let cards = match board.cards() {
        [_, _, _, .., card] => format!("the {card}"),
        flop => Cards(flop).to_string(),
    };
    let phrases = phrases(table, hero, street);
    if phrases.is_empty() {
        format!(" The {street} is {cards} and you are first to act.")
    } else {
        format!(" The {street} is {cards}: {}.", phrases.join(", "))
    }
}

pub(crate) fn question(
    table: &Table,
    hero: Position,
    hand: Combo,
    decision: &Decision,
    options: &[SpotOption],
) -> String {
    let streets = [Street::Flop, Street::Turn, Street::River];
    let dealt = streets.into_iter().filter(|&street| street <= table.board().street());
    let story: String = dealt.map(|street| street_story(table, hero, street)).collect();
    let with_bets = if table.highest_bet() > 0 { ", bets included," } else { "" };
    let is_sizing = options.iter().all(|option| option.action.is_aggressive());
    let scope = if is_sizing { " Only the size of your bet is in question." } else { "" };
    format!(
        "{}{story} The pot is {}{with_bets} and you have {} behind.{scope} What do you do?",
        opening(table, hero, hand),
        bb(decision.pot),
        bb(decision.stack)
    )
}
