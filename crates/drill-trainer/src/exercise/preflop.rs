//! A drill of a chart or of push/fold as an exercise.

use drill_core::Basis;
use drill_preflop::PreflopDrill;

use super::{Exercise, OptionResult, Question, SeatAtTable, Solution};
use crate::Subject;

impl From<PreflopDrill> for Exercise {
    fn from(drill: PreflopDrill) -> Self {
        let subject = if drill.basis == Basis::PushFold { Subject::PushFold } else { Subject::Charts };
        let table = &drill.table;
        let seats = SeatAtTable::all_at(table);
        let question = Question {
            subject,
            difficulty: drill.difficulty,
            seed: drill.seed,
            spot: None,
            setting: None,
            dealing: None,
            basis: Some(drill.basis),
            title: subject.title(),
            text: drill.question,
            big_blind: table.setup().min_bet as u32,
            pot: table.pot() as u32,
            hand: drill.hand.cards(),
            board: Vec::new(),
            table_size: Some(seats.len() as u32),
            seats,
            options: drill.options.iter().map(|option| option.label.clone()).collect(),
            chairs: Vec::new(),
        };
        let options = drill.options.into_iter().map(|option| OptionResult {
            grade: option.grade,
            explanation: option.explanation,
            frequency: Some(option.frequency),
            ev: None,
            ev_lost: None,
        });
        let solution = Solution {
            key: drill.key,
            options: options.collect(),
            notes: drill.notes,
            strategy: None,
            action_labels: Vec::new(),
            hand_class: None,
            ranges: drill.sheets,
            study: None,
        };
        Self::new(question, solution)
    }
}
