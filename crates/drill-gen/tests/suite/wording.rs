use std::collections::{HashMap, HashSet};

use crate::*;

#[test]
fn no_reason_serves_two_options() {
    let mut owners = HashMap::new();
    for request in requests(1500) {
        let scenario = deal(request, Dealing::Raw).scenario;
        for option in scenario.answers {
            let owner = (scenario.topic, scenario.branch_key.clone(), option.id);
            assert_eq!(owners.entry(option.explanation).or_insert(owner.clone()), &owner);
        }
    }
}

#[test]
fn options_read_differently_and_say_all_in_when_they_are() {
    for Drill { scenario, facts, .. } in drills(500) {
        let labels: HashSet<_> = scenario.answers.iter().map(|answer| &answer.text).collect();
        assert_eq!(labels.len(), scenario.answers.len(), "{labels:?}");
        for (answer, option) in scenario.answers.iter().zip(&facts.options) {
            let all_in = answer.text.to_lowercase().contains("all-in");
            assert_eq!(all_in, option.amount == hero(&scenario).stack, "{}", answer.text);
        }
    }
}

#[test]
#[cfg(feature = "big-blind-defense")]
fn a_call_is_what_is_owed_after_the_blind() {
    let scenario = generate_training(request(TrainingTopic::BigBlindDefense, DifficultyLevel::Beginner, 0));
    assert_eq!((scenario.table_setup.current_bet, scenario.answers[1].text.as_str()), (6, "Call 2 BB"));
}
