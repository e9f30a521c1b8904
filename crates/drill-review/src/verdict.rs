//! The judgment of one decision. Amounts and EVs are big blinds.

use drill_core::{ActionKind, Basis, Card, Grade, Outcome, Position, Street};
use drill_eval::Combo;
use drill_table::Move;
use serde::Serialize;

use crate::{Decision, PotKind};

/// An action that was weighed.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "VerdictChoice"))]
pub struct Choice {
    pub action: ActionKind,
    /// What a call costs, or what a bet or raise comes to.
    pub amount: f32,
    /// Such as `Raise to 7.5 BB`.
    pub label: String,
    /// What it wins from here on, where a fold wins 0. `None` where the basis gives no EVs.
    pub ev: Option<f32>,
    /// How often the basis takes it with this hand.
    pub frequency: Option<f32>,
    /// Its grade. `None` where it may be a mistake, but the basis cannot be sure.
    pub grade: Option<Grade>,
    pub reason: String,
}

impl Choice {
    /// A choice of a drill whose EVs are in big blinds.
    pub(crate) fn of_drill((choice, outcome): (&drill_core::Choice, &Outcome)) -> Self {
        Self {
            action: choice.action,
            amount: choice.amount.big_blinds as f32,
            label: choice.text.clone(),
            ev: outcome.ev.map(|ev| ev as f32),
            frequency: outcome.frequency,
            grade: Some(outcome.grade),
            reason: outcome.explanation(),
        }
    }

    /// A move with no EV or frequency.
    pub(crate) fn of_move(decision: &Decision, made: &Move, grade: Grade, reason: String) -> Self {
        Self {
            action: made.kind,
            amount: decision.in_big_blinds(made.amount() as f64),
            label: decision.label(made),
            ev: None,
            frequency: None,
            grade: Some(grade),
            reason,
        }
    }
}

/// The judgment of one decision. Amounts and EVs are big blinds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Verdict {
    pub hand: String,
    /// How many of the hand's moves came before this one.
    pub turn: usize,
    pub street: Street,
    pub position: Position,
    /// The pot, by the raises so far before the flop.
    pub pot_kind: PotKind,
    /// Hero's cards, where the history shows them.
    pub cards: Option<[Card; 2]>,
    pub board: Vec<Card>,
    /// The pot that hero could win, the bet faced included.
    pub pot: f32,
    /// The hand so far, in words. It is empty where the history lacks hero's cards or the stacks.
    pub story: String,
    /// What hero did, such as `Call 3 BB`.
    pub played_label: String,
    /// What the grade rests on.
    pub basis: Option<Basis>,
    /// The basis in words, such as `the solver`.
    pub graded_by: Option<&'static str>,
    /// Whether the basis is not the game that was played. It then calls nothing a mistake, and no total counts it.
    pub is_estimate: bool,
    /// The grade of what hero did.
    pub grade: Option<Grade>,
    /// Why there is no grade.
    pub not_graded: Option<String>,
    /// How far its EV is below the best option's. `None` where there is no grade, or the basis gives no EVs.
    pub ev_lost: Option<f32>,
    /// From the most passive.
    pub options: Vec<Choice>,
    /// What hero did, among the options.
    pub played_index: Option<usize>,
    pub best_index: Option<usize>,
    /// How the hand stands, and then what the basis assumes.
    pub notes: Vec<String>,
}

impl Verdict {
    pub(crate) fn ungraded(decision: &Decision, cards: Option<Combo>, cause: Option<String>) -> Self {
        let table = decision.table();
        Self {
            hand: decision.number.clone(),
            turn: decision.turn(),
            street: table.board().street(),
            position: table.position(decision.seat()),
            pot_kind: PotKind::of(table),
            cards: cards.map(Combo::cards),
            board: table.board().cards().to_vec(),
            pot: decision.in_big_blinds(decision.pot() as f64),
            story: String::new(),
            played_label: decision.label(&decision.played),
            basis: None,
            graded_by: None,
            is_estimate: false,
            grade: None,
            not_graded: cause,
            ev_lost: None,
            options: Vec::new(),
            played_index: None,
            best_index: None,
            notes: Vec::new(),
        }
    }

    /// Whether totals count it: it has a grade, and is no estimate.
    pub fn is_counted(&self) -> bool {
        self.grade.is_some() && !self.is_estimate
    }

    pub fn played(&self) -> Option<&Choice> {
        self.options.get(self.played_index?)
    }

    pub fn best(&self) -> Option<&Choice> {
        self.options.get(self.best_index?)
    }

    /// How far an option's EV is below the best one's.
    pub fn loss(&self, option: &Choice) -> Option<f32> {
        const STEPS: f32 = 10_000.0;
        Some((STEPS * (self.best()?.ev? - option.ev?).max(0.0)).round() / STEPS)
    }
}
