use serde_json::{from_str, from_value, json, to_string, to_value};

use crate::*;

#[test]
fn requests_and_drills_round_trip() {
    for request in requests(2) {
        assert_eq!(from_str::<TrainingRequest>(&to_string(&request).unwrap()).unwrap(), request);
    }
    for drill in drills(10) {
        assert_eq!(from_str::<Drill>(&to_string(&drill).unwrap()).unwrap(), drill);
    }
}

#[test]
fn a_scenario_has_these_fields_and_no_others() {
    let card = json!({"rank": 12, "suit": "Diamonds"});
    let scenario = json!({
        "scenario_id": "IC-00000000", "topic": "ICMAndTournamentDecision", "branch_key": "Early:Push",
        "table_setup": {
            "game_type": "CashGame", "hero_position": "BTN", "hero_hand": [card, card], "board": [],
            "players": [{"seat": 1, "position": "UTG1", "stack": 9, "is_hero": true, "is_active": true}],
            "pot_size": 3, "current_bet": 0,
        },
        "question": "?", "answers": [{"id": "A", "text": "Fold", "is_correct": true, "explanation": "."}],
    });
    assert_eq!(to_value(from_value::<TrainingScenario>(scenario.clone()).unwrap()).unwrap(), scenario);
}

#[test]
fn a_seed_travels_as_a_string() {
    for topic in enabled_topics() {
        let drill = deal(request(topic, DifficultyLevel::Advanced, u64::MAX), Dealing::default());
        assert_eq!(to_value(drill).unwrap()["facts"]["seed"], "18446744073709551615");
    }
}

#[test]
fn the_first_request_takes_the_command_lines_names_and_a_seed_as_text() {
    let expected = request(TrainingTopic::RiverValueBet, DifficultyLevel::Advanced, u64::MAX);
    for topic in ["RiverValueBet", "river-value-bet", "t10", "RV"] {
        let json =
            json!({"topic": topic, "difficulty": "advanced", "rng_seed": u64::MAX.to_string(), "mine": 1});
        assert_eq!(from_str::<TrainingRequest>(&json.to_string()).unwrap(), expected);
    }
    let unseeded = from_value::<TrainingRequest>(json!({"topic": "RV", "difficulty": "Advanced"}));
    assert_eq!(unseeded.unwrap(), TrainingRequest { rng_seed: None, ..expected });
}

#[test]
fn bad_json_names_its_cause() {
    let error = from_value::<Card>(json!({"rank": 15, "suit": "Clubs"})).unwrap_err().to_string();
    assert!(error.contains("rank 15") && error.contains("2 to 14"), "{error}");
    assert!(from_value::<TrainingTopic>(json!("Bingo")).unwrap_err().to_string().contains("MultiwayPot"));
}

#[test]
fn a_scenario_with_its_facts_reads_back_as_the_drill_that_its_source_dealt() {
    use drill_core::DrillSource;

    for request in requests(5) {
        let dealt =
            rule_drills(request.topic).unwrap().deal(request.difficulty, request.rng_seed.unwrap()).unwrap();
        assert_eq!(deal(request, Dealing::Sound).to_source_drill(), dealt);
    }
}
