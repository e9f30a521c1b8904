//! A spot's question and labels, in words.

use std::fmt;
use std::ops::Sub;

use drill_core::{ActionKind, BigBlinds, Cards, Position, Street};
use drill_eval::{Board, Combo};
use drill_solver::{Action, Decision};

use crate::SpotOption;
use crate::stage::seat;
use crate::{BIG_BLIND, Event, PotType};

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

/// An action as the subject of a sentence. `stack` is what each player had when the street began.
pub(crate) fn doing(action: Action, stack: u32) -> String {
    match action.kind {
        ActionKind::Fold => "folding".to_owned(),
        ActionKind::Check => "checking".to_owned(),
        ActionKind::Call => "calling".to_owned(),
        _ if action.amount == stack => "moving all-in".to_owned(),
        ActionKind::Bet => format!("betting {}", bb(action.amount)),
        ActionKind::Raise => format!("raising to {}", bb(action.amount)),
    }
}

pub(crate) fn villain(decision: &Decision) -> &'static str {
    seat(decision.player.other()).player()
}

/// `stack` is what each player had when the street began.
pub(crate) fn label(action: Action, decision: &Decision, stack: u32) -> String {
    let amount = bb(action.amount);
    match action.kind {
        ActionKind::Fold => "Fold".to_owned(),
        ActionKind::Check => "Check".to_owned(),
        ActionKind::Call => format!("Call {amount}"),
        _ if action.amount == stack => format!("All-in for {amount}"),
        ActionKind::Bet => {
            format!("Bet {amount} ({:.0}% of the pot)", 100.0 * action.amount as f32 / decision.pot as f32)
        }
        ActionKind::Raise => format!("Raise to {amount}"),
    }
}

pub(crate) fn question(
    pot_type: PotType,
    hand: Combo,
    board: &Board,
    history: &[Event],
    decision: &Decision,
    options: &[SpotOption],
) -> String {
    let is_sizing = options.iter().all(|option| option.action.is_aggressive());
    let scope = if is_sizing { " Only the size of your bet is in question." } else { "" };
    let hero = seat(decision.player);
    let preflop = match (pot_type, hero) {
        (PotType::SingleRaised, Position::BTN) => "You open to 2.5 BB and the big blind calls",
        (PotType::SingleRaised, _) => "The button opens to 2.5 BB and you call",
        (PotType::ThreeBet, Position::BTN) => {
            "You open to 2.5 BB, the big blind 3-bets to 11 BB and you call"
        }
        (PotType::ThreeBet, _) => "The button opens to 2.5 BB, you 3-bet to 11 BB and the button calls",
    };
    let mut text = format!("You have {} {}, 100 BB deep. {preflop}.", Cards(&hand.cards()), hero.place());
    let phrase = |event: &Event| {
        let (who, ending) = if event.position == hero { ("you", "") } else { (event.position.player(), "s") };
        match event.action {
            ActionKind::Bet => format!("{who} bet{ending} {}", bb(event.amount)),
            ActionKind::Raise => format!("{who} raise{ending} to {}", bb(event.amount)),
            action => format!("{who} {action}{ending}"),
        }
    };
    for street in
        [Street::Flop, Street::Turn, Street::River].into_iter().filter(|&street| street <= board.street())
    {
        let (article, first) =
            if street == Street::Flop { ("", 0) } else { ("the ", street.board_len() - 1) };
        let phrases: Vec<_> = history.iter().filter(|event| event.street == street).map(phrase).collect();
        let action = if phrases.is_empty() {
            " and you are first to act".to_owned()
        } else {
            format!(": {}", phrases.join(", "))
        };
        text += &format!(
            " The {street} is {article}{}{action}.",
            Cards(&board.cards()[first..street.board_len()])
        );
    }
    let is_facing_a_bet = decision.line.last().is_some_and(|action| action.kind.is_aggressive());
    let with_bets = if is_facing_a_bet { ", bets included," } else { "" };
    text + &format!(
        " The pot is {}{with_bets} and you have {} behind.{scope} What do you do?",
        bb(decision.pot),
        bb(decision.stack)
    )
}
