//! A question before the flop, with its answer.

use drill_core::{ActionKind, Basis, DifficultyLevel, Grade, Phrase};
use drill_eval::Combo;
use drill_table::{Action, Chips, Table};

use crate::RangeSheet;

/// A drill from a chart or from push/fold. One option is the best, and at least one is a mistake.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PreflopDrill {
    /// The seed that it was dealt from.
    pub seed: u64,
    /// How close to the edge of the range the hand is.
    pub difficulty: DifficultyLevel,
    /// The skill: a chart, or a kind of tournament spot.
    pub key: String,
    /// What the answer rests on.
    pub basis: Basis,
    /// The table, at hero's turn.
    pub table: Table,
    /// Hero's cards.
    pub hand: Combo,
    /// The situation and the action so far.
    pub question: String,
    /// From the most passive.
    pub options: Vec<PreflopOption>,
    /// First what hero is up against, and then where the answer comes from.
    pub notes: Vec<String>,
    /// Hero's range, and then an opponent's where one matters.
    pub sheets: Vec<RangeSheet>,
}

/// An answer to a [`PreflopDrill`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PreflopOption {
    /// What hero would do.
    pub action: ActionKind,
    /// What a call costs, or what a raise comes to.
    pub amount: Chips,
    /// Such as `3-bet to 11 BB`.
    pub label: String,
    /// How good it is.
    pub grade: Grade,
    /// Why.
    pub explanation: String,
    /// The sentences of the explanation, as data.
    pub reasons: Vec<Phrase>,
    /// How often this hand takes it.
    pub frequency: f32,
    /// In push/fold, its worth less that of folding, in the unit of hero's sheet.
    pub gain: Option<f32>,
}

impl PreflopOption {
    /// The same, as it is played at the table.
    pub fn table_action(&self) -> Action {
        match self.action {
            ActionKind::Fold => Action::Fold,
            ActionKind::Check | ActionKind::Call => Action::CheckOrCall,
            ActionKind::Bet | ActionKind::Raise => Action::RaiseTo(self.amount),
        }
    }
}

/// The equity at which a call by the player to act breaks even, were there no more betting and no other caller.
pub fn price(table: &Table) -> Option<f32> {
    let legal = table.legal().filter(|legal| legal.to_call > 0)?;
    let matched = table.seats()[legal.seat].bet + legal.to_call;
    let uncalled: Chips = table.seats().iter().map(|seat| seat.bet.saturating_sub(matched)).sum();
    Some(legal.to_call as f32 / (table.pot() - uncalled + legal.to_call) as f32)
}
