//! A decision reviewed on what was known at the time.

use drill_core::{ActionKind, Grade, Position, Street, TrainingTopic};
use drill_eval::Holding;
use drill_table::{Action, SeatView};
use serde::{Deserialize, Serialize};

use crate::coach::{kind, label};
use crate::{Advice, Read, advise};

/// The coach's opinion of one decision. It is made from the view at that moment, so the result of the
/// hand cannot sway it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// When.
    pub street: Street,
    /// What hero did, in words.
    pub played: String,
    /// Best where the coach would have taken the same kind of action, whatever its size.
    pub grade: Grade,
    /// What the coach would have done.
    pub advice: Advice,
    /// For a mistake, the drill that practises this kind of decision.
    pub topic: Option<TrainingTopic>,
}

impl Review {
    /// Reviews an action before it is played. `None` when it is not hero's turn.
    pub fn of(view: &SeatView, reads: &[Option<Read>], action: Action) -> Option<Self> {
        let (legal, advice) = (view.table.legal()?, advise(view, reads)?);
        let (played, advised) = (kind(action, &legal, view), kind(advice.action, &legal, view));
        let is_next_to =
            [played, advised].contains(&ActionKind::Call) || legal.to_call == 0 || advice.equity.is_none();
        let grade = match () {
            () if played == advised => Grade::Best,
            () if advice.is_close && is_next_to => Grade::Acceptable,
            () => Grade::Mistake,
        };
        let topic =
            (grade == Grade::Mistake).then(|| topic(view, legal.to_call > 0, advice.equity.unwrap_or(0.0)));
        Some(Self {
            street: view.table.board().street(),
            played: label(action, &legal, view),
            grade,
            advice,
            topic,
        })
    }
}

fn topic(view: &SeatView, faces_a_bet: bool, equity: f32) -> TrainingTopic {
    let table = view.table;
    let count =
        |street, kind| table.moves().filter(|action| action.street == street && action.kind == kind).count();
    let (raises, calls) =
        (count(Street::Preflop, ActionKind::Raise), count(Street::Preflop, ActionKind::Call));
    let has_draw =
        Holding::read(view.hand, table.board()).is_some_and(|holding| holding.draws.kind().is_some());
    match (table.board().street(), faces_a_bet) {
        (Street::Preflop, _) => match (raises, calls) {
            (0, 1..) => TrainingTopic::AntiLimperIsolation,
            (1, 1..) => TrainingTopic::SqueezePlay,
            (1, 0) if table.position(view.seat) == Position::BB => TrainingTopic::BigBlindDefense,
            _ => TrainingTopic::PreflopDecision,
        },
        (Street::River, true) => TrainingTopic::RiverCallOrFold,
        (Street::River, false) if equity >= 0.4 => TrainingTopic::RiverValueBet,
        (Street::River, false) => TrainingTopic::BluffSpot,
        (Street::Flop, true) if has_draw => TrainingTopic::SemiBluffDecision,
        (Street::Flop, true) => TrainingTopic::CheckRaiseSpot,
        (_, true) => TrainingTopic::PotOddsAndEquity,
        (Street::Turn, false) if count(Street::Flop, ActionKind::Bet) == 0 => TrainingTopic::TurnProbeBet,
        (Street::Turn, false) => TrainingTopic::TurnBarrelDecision,
        _ if table.seats().iter().filter(|seat| seat.is_live()).count() > 2 => TrainingTopic::MultiwayPot,
        _ if raises > 1 => TrainingTopic::ThreeBetPotCbet,
        _ => TrainingTopic::PostflopContinuationBet,
    }
}
