//! A decision of a real hand as an exercise.

use drill_core::{DifficultyLevel, Grade};
use drill_review::{Decision, Lesson};

use super::{Exercise, OptionResult, Question, SeatAtTable, Solution, narrowed};
use crate::{StudySpot, Subject};

impl Exercise {
    /// It has no key or seed yet. `None` where the lesson has no options.
    pub(crate) fn of_lesson(decision: &Decision, lesson: Lesson) -> Option<Self> {
        let Lesson { verdict, strategy, ranges, solved, .. } = lesson;
        let subject = Subject::Mistakes(verdict.street);
        let table = decision.table();
        let question = Question {
            subject,
            difficulty: DifficultyLevel::Intermediate,
            seed: 0,
            spot: None,
            setting: None,
            dealing: None,
            basis: Some(verdict.basis?),
            title: subject.title(),
            text: verdict.story.clone(),
            big_blind: narrowed(table.setup().min_bet),
            pot: narrowed(table.pot()),
            hand: verdict.cards?,
            board: verdict.board.clone(),
            seats: SeatAtTable::all_at(table),
            table_size: Some(table.seats().len() as u32),
            options: verdict.options.iter().map(|option| option.label.clone()).collect(),
            chairs: Vec::new(),
        };
        let options = verdict.options.iter().map(|option| OptionResult {
            // A drill must score every answer, and one that may be right is not held against the player.
            grade: option.grade.unwrap_or(Grade::Acceptable),
            explanation: option.reason.clone(),
            frequency: option.frequency,
            ev: option.ev,
            ev_lost: verdict.loss(option).filter(|_| !verdict.is_estimate && option.grade.is_some()),
        });
        let solution = Solution {
            key: String::new(),
            options: options.collect(),
            notes: verdict.notes.clone(),
            strategy,
            action_labels: Vec::new(),
            hand_class: None,
            ranges,
            study: solved.map(|solved| StudySpot::of_table(table, decision.seat(), &solved).into()),
        };
        Some(Self::new(question, solution))
    }
}
