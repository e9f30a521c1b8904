//! What the learner is shown of a duel.

use drill_review::HandScore;
use drill_table::{Chips, tell};
use serde::Serialize;

use super::Duel;
use crate::{Controls, ReviewedDecision, Step};

/// The finished hands of a duel. Amounts are big blinds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DuelScore {
    pub hands: u32,
    pub mistakes: u32,
    /// Their decisions that have no grade or only an estimate.
    pub not_counted: u32,
    /// What the mistakes cost. One against a chart has no EV, and adds nothing.
    pub ev_lost: f64,
    /// The mean of that over the hands.
    pub ev_lost_per_hand: f64,
    /// What the learner has won.
    pub net: f64,
}

impl DuelScore {
    pub(super) fn with(self, hand: HandScore, net: f64) -> Self {
        let hands = self.hands + 1;
        let ev_lost = self.ev_lost + hand.ev_lost;
        Self {
            hands,
            mistakes: self.mistakes + hand.mistakes,
            not_counted: self.not_counted + hand.not_counted,
            ev_lost,
            ev_lost_per_hand: ev_lost / f64::from(hands),
            net: self.net + net,
        }
    }
}

/// A duel as the learner sees it. It never holds an opponent's unshown cards. Amounts are chips.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct DuelState {
    /// It rises with every change, and must be sent with the next move.
    pub turn: u32,
    /// From 1.
    pub hand_number: u32,
    pub big_blind: Chips,
    pub table: Step,
    /// The hand so far, a line for each event.
    pub log: Vec<String>,
    /// On the learner's turn, the labels and sizes to offer. The presets are the solver's own sizes.
    pub controls: Option<Controls>,
    /// Whether it waits for a verdict or for an opponent's action.
    pub is_waiting: bool,
    /// Whether the hand is over and judged.
    pub is_over: bool,
    /// The learner's decisions in this hand that have been judged.
    pub decisions: Vec<ReviewedDecision>,
    pub score: DuelScore,
}

impl Duel {
    pub fn state(&self) -> DuelState {
        let deal = &self.deal;
        let table = deal.hand.table();
        let plate = |seat| if seat == deal.hero { deal.name(seat) } else { "Solver".to_owned() };
        DuelState {
            turn: self.turn,
            hand_number: self.earlier.hands + 1,
            big_blind: table.setup().min_bet,
            table: Step::new(&deal.hand, deal.hero, plate),
            log: tell(table, |seat| deal.name(seat), |chips| table.in_big_blinds(chips)),
            controls: Controls::with_the_solvers_sizes(table).filter(|_| self.is_heros_turn()),
            is_waiting: !self.is_heros_turn() && !self.is_over(),
            is_over: self.is_over(),
            decisions: ReviewedDecision::with_drills(self.decisions.clone(), self.finished_hand().as_ref()),
            score: self.score(),
        }
    }
}
