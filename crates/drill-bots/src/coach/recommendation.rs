//! The coach's choice and the actions that it has weighed, before they are put in words.

use drill_core::Grade;
use drill_eval::Shortfall;
use drill_table::{Action, Move, SeatView};

use crate::strategy::Shares;

pub(super) const EQUITY_ERROR: f32 = 0.03;

#[derive(Clone, Copy)]
pub(super) enum Reason {
    /// The chart decides. It holds the shares of all hands that raise and that play.
    Chart(Shares),
    /// A call or a fold, by equity and price.
    Price,
    Value,
    SemiBluff {
        outs: usize,
    },
    ContinuationBet,
    /// A check with a made hand.
    TooThin,
    /// A check with no made hand.
    NoPair,
}

pub(super) struct Recommendation {
    pub(super) action: Action,
    pub(super) reason: Reason,
    pub(super) equity: Option<f32>,
    /// Legal actions that the coach has weighed. It may repeat one, or hold the action itself.
    pub(super) alternatives: Vec<Alternative>,
}

impl Recommendation {
    /// The other actions that are no mistake, each once.
    pub(super) fn also_reasonable(&self) -> Vec<Action> {
        let mut actions = Vec::new();
        for &Alternative { action, shortfall } in &self.alternatives {
            if shortfall.grade() != Grade::Mistake && action != self.action && !actions.contains(&action) {
                actions.push(action);
            }
        }
        actions
    }
}

/// An action, and how it falls short of the coach's.
#[derive(Clone, Copy)]
pub(crate) struct Alternative {
    pub(crate) action: Action,
    pub(crate) shortfall: Shortfall,
}

impl Alternative {
    /// An action that a rule of thumb says loses nothing.
    pub(super) fn as_good(action: Action) -> Self {
        Self { action, shortfall: Shortfall::losing(0.0) }
    }
}

/// A call and a fold, each with its estimated loss. `needed` is the price and any margin for later bets.
pub(super) fn call_and_fold(equity: f32, needed: f32, price: f32) -> Vec<Alternative> {
    // Equity is a share of the pot after the call, and a loss is a share of the pot before it.
    let in_pots = |equity: f32| equity.max(0.0) / (1.0 - price);
    let losing = |equity| Shortfall::losing(in_pots(equity)).error(in_pots(EQUITY_ERROR));
    vec![
        Alternative { action: Action::Fold, shortfall: losing(equity - needed) },
        Alternative { action: Action::CheckOrCall, shortfall: losing(needed - equity) },
    ]
}

/// What an action of hero's would come to. It must be hero's turn.
pub(crate) fn heros_move(view: &SeatView, action: Action) -> Move {
    view.table.move_of(action).expect("it is hero's turn")
}

/// Hero's action in words, with its amount in big blinds.
pub(crate) fn heros_label(view: &SeatView, action: Action) -> String {
    heros_move(view, action).text(|chips| view.table.in_big_blinds(chips)).label().to_string()
}
