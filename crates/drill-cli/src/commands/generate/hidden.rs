//! A drill's JSON with the answers hidden.

use drill_gen::{Dealing, DifficultyLevel, Drill, Question, SeatBet, TableSetup};
use serde::Serialize;

/// The library's question, beside those of the usual fields that give nothing away.
#[derive(Serialize)]
pub(super) struct Hidden<'a> {
    #[serde(flatten)]
    question: Question,
    #[serde(flatten)]
    usual: Usual<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Usual<'a> {
    Scenario(Scenario<'a>),
    WithFacts { scenario: Scenario<'a>, facts: Facts<'a> },
}

#[derive(Serialize)]
struct Scenario<'a> {
    scenario_id: &'a str,
    /// `None` where the question beside it has the field.
    #[serde(skip_serializing_if = "Option::is_none")]
    topic: Option<drill_gen::TrainingTopic>,
    table_setup: &'a TableSetup,
    question: &'a str,
    answers: Vec<Answer<'a>>,
}

#[derive(Serialize)]
struct Answer<'a> {
    id: &'a str,
    text: &'a str,
}

#[derive(Serialize)]
struct Facts<'a> {
    difficulty: DifficultyLevel,
    dealing: Dealing,
    pot: u32,
    to_call: u32,
    bets: &'a [SeatBet],
}

impl<'a> Hidden<'a> {
    pub(super) fn new(drill: &'a Drill, has_facts: bool) -> Self {
        let answers = drill.scenario.answers.iter();
        let scenario = Scenario {
            scenario_id: &drill.scenario.scenario_id,
            topic: has_facts.then_some(drill.scenario.topic),
            table_setup: &drill.scenario.table_setup,
            question: &drill.scenario.question,
            answers: answers.map(|answer| Answer { id: &answer.id, text: &answer.text }).collect(),
        };
        let drill_gen::Facts { difficulty, dealing, pot, to_call, ref bets, .. } = drill.facts;
        let usual = match has_facts {
            true => Usual::WithFacts { scenario, facts: Facts { difficulty, dealing, pot, to_call, bets } },
            false => Usual::Scenario(scenario),
        };
        Self { question: drill.question(), usual }
    }
}
