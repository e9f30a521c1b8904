//! A topic's drill as an exercise.

use drill_gen::Drill;
use drill_gen::any_hand::Explained;

use super::{Exercise, OptionResult, Question, SeatAtTable, Solution};
use crate::{StudySpot, Subject};

fn question(asked: drill_gen::Question, seed: u64) -> Question {
    let subject = Subject::Topic(asked.topic);
    let seats = asked.seats.iter().map(|seat| SeatAtTable {
        position: seat.position,
        stack: seat.stack.chips,
        bet: seat.bet.chips,
        is_hero: seat.is_hero,
        is_active: seat.is_active,
    });
    Question {
        subject,
        difficulty: asked.difficulty,
        seed,
        spot: None,
        setting: None,
        dealing: Some(asked.dealing),
        basis: Some(asked.basis),
        title: subject.title(),
        text: asked.text,
        big_blind: asked.big_blind.chips,
        pot: asked.pot.chips,
        hand: asked.hand,
        seats: seats.collect(),
        table_size: asked.table_size,
        board: asked.board,
        options: asked.choices.into_iter().map(|choice| choice.text).collect(),
        chairs: Vec::new(),
    }
}

fn solution(solved: drill_gen::Solution) -> Solution {
    let options = solved.choices.into_iter().map(|choice| OptionResult {
        grade: choice.grade,
        explanation: choice.explanation,
        frequency: choice.frequency,
        ev: choice.ev_big_blinds,
        ev_lost: choice.ev_lost_big_blinds,
    });
    Solution {
        key: solved.key,
        options: options.collect(),
        notes: solved.notes,
        strategy: None,
        action_labels: Vec::new(),
        hand_class: None,
        ranges: Vec::new(),
        study: None,
    }
}

impl From<Drill> for Exercise {
    fn from(drill: Drill) -> Self {
        Self::new(question(drill.question(), drill.facts.seed), solution(drill.solution()))
    }
}

impl From<Explained> for Exercise {
    fn from(explained: Explained) -> Self {
        let Self { question, solution } = explained.drill.into();
        let study =
            explained.source.and_then(|source| StudySpot::of_source(&question, &source)).map(Box::new);
        Self::new(
            question,
            Solution { strategy: explained.strategy, ranges: explained.sheets, study, ..solution },
        )
    }
}
