//! A topic's drill as an exercise.

use drill_core::Grade;
use drill_gen::any_hand::Explained;
use drill_gen::{Drill, EvUnit, OptionFacts};

use super::{Exercise, OptionResult, Question, SeatAtTable, Solution};
use crate::{StudySpot, Subject};

impl From<Drill> for Exercise {
    fn from(Drill { scenario, facts, .. }: Drill) -> Self {
        let table = scenario.table_setup;
        let subject = Subject::Topic(scenario.topic);
        let seats = table.players.iter().map(|player| {
            let bet =
                facts.bets.iter().find(|bet| bet.position == player.position).map_or(0, |bet| bet.chips);
            SeatAtTable {
                position: player.position,
                stack: player.stack - bet,
                bet,
                is_hero: player.is_hero,
                is_active: player.is_active,
            }
        });
        let question = Question {
            subject,
            difficulty: facts.difficulty,
            seed: facts.seed,
            spot: None,
            dealing: Some(facts.dealing),
            basis: Some(facts.basis),
            title: subject.title(),
            text: scenario.question,
            big_blind: table.game_type.big_blind(),
            pot: facts.pot,
            hand: table.hero_hand,
            seats: seats.collect(),
            table_size: facts.table_size,
            board: table.board,
            options: scenario.answers.iter().map(|answer| answer.text.clone()).collect(),
            chairs: Vec::new(),
        };
        let big_blind = question.big_blind as f32;
        let ev = |option: &OptionFacts| {
            Some(option.ev.filter(|_| facts.ev_unit == Some(EvUnit::Chips))? / big_blind)
        };
        let best = facts.options.iter().find(|option| option.grade == Grade::Best).and_then(ev);
        let options = scenario.answers.into_iter().zip(&facts.options).map(|(answer, option)| OptionResult {
            grade: option.grade,
            explanation: answer.explanation,
            frequency: option.frequency,
            ev: ev(option),
            ev_lost: best.zip(ev(option)).map(|(best, ev)| (best - ev).max(0.0)),
        });
        let solution = Solution {
            key: scenario.branch_key,
            options: options.collect(),
            notes: facts.notes,
            strategy: None,
            action_labels: Vec::new(),
            hand_class: None,
            ranges: Vec::new(),
            study: None,
        };
        Self::new(question, solution)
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
