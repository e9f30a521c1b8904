use std::collections::{HashMap, HashSet};

use crate::*;

#[test]
fn the_catalogue_says_what_is_dealt() {
    let mut never = 0;
    for topic in enabled_topics() {
        for branch in catalogue(topic).unwrap() {
            never += usize::from(branch.difficulties.is_empty());
            assert_eq!(branch.left_out.is_some(), branch.difficulties.len() < 3);
            for level in DifficultyLevel::ALL {
                match generate_drill(request(topic, level, 1), &DrillOptions::default().branch(branch.key)) {
                    Ok(drill) => assert!(
                        drill.scenario.branch_key == branch.key && branch.difficulties.contains(&level)
                    ),
                    Err(Error::BranchLeftOut { .. }) => assert!(!branch.difficulties.contains(&level)),
                    Err(error) => panic!("{topic} at {level}: {error}"),
                }
            }
        }
    }
    assert!(never <= 5);
}

#[test]
fn keys_are_equally_likely_within_the_uniform_draws() {
    for topic in enabled_topics().into_iter().filter(|topic| topic.number() != 9) {
        let mut counts: HashMap<String, f64> = HashMap::new();
        for seed in 0..1500 {
            *counts
                .entry(generate_training(request(topic, DifficultyLevel::Intermediate, seed)).branch_key)
                .or_default() += 1.0;
        }
        let draw = |key: &str| {
            if [1, 4, 5].contains(&topic.number()) {
                key.split(':').next().unwrap().to_owned()
            } else {
                String::new()
            }
        };
        let draws = counts.keys().map(|key| draw(key)).collect::<HashSet<_>>().len();
        for (key, count) in &counts {
            let expected =
                1500.0 / (draws * counts.keys().filter(|other| draw(other) == draw(key)).count()) as f64;
            assert!((count - expected).abs() < 4.0 * expected.sqrt(), "{key}: {count} for {expected}");
        }
    }
}

#[test]
fn drawn_seats_stay_uniform() {
    for topic in enabled_topics().into_iter().filter(|topic| [2, 6, 8, 9, 12].contains(&topic.number())) {
        let mut counts: HashMap<Position, f64> = HashMap::new();
        for seed in 0..900 {
            let table = generate_training(request(topic, DifficultyLevel::Intermediate, seed)).table_setup;
            let seat = if topic.number() == 12 { table.players[0].position } else { table.hero_position };
            *counts.entry(seat).or_default() += 1.0;
        }
        let expected = 900.0 / counts.len() as f64;
        assert!(
            counts.values().all(|count| (count - expected).abs() < 3.0 * expected.sqrt()),
            "{topic}: {counts:?}"
        );
    }
}

#[test]
fn only_beginners_get_a_hint_and_grades_have_one_best() {
    for request in requests(100) {
        let Drill { scenario, facts, .. } = deal(request, Dealing::Sound);
        assert_eq!(scenario.question.contains("Hint"), request.difficulty == DifficultyLevel::Beginner);
        assert_eq!(scenario.scenario_id, deal(request, Dealing::Raw).scenario.scenario_id);
        for (answer, option) in scenario.answers.iter().zip(&facts.options) {
            assert_eq!(answer.is_correct, option.grade == Grade::Best);
            assert_eq!(answer.explanation.contains("no mistake"), option.grade == Grade::Acceptable);
        }
    }
}

#[test]
fn a_postflop_key_deals_many_different_cards() {
    for topic in enabled_topics().into_iter().filter(|topic| topic.street() != Street::Preflop) {
        for branch in catalogue(topic).unwrap() {
            let Some(&level) = branch.difficulties.first() else { continue };
            let ranks = |seed| {
                let drill =
                    generate_drill(request(topic, level, seed), &DrillOptions::default().branch(branch.key));
                let table = drill.unwrap().scenario.table_setup;
                let mut board: Vec<_> = table.board.iter().map(|card| card.rank).collect();
                board.sort();
                (table.hero_hand.map(|card| card.rank), board)
            };
            let deals: HashSet<_> = (0..100).map(ranks).collect();
            assert!(deals.len() >= 20, "{topic} {}: {}", branch.key, deals.len());
        }
    }
}

#[test]
#[ignore = "sixteen million drills; run it with --release"]
fn a_million_seeds_for_each_topic_never_exhaust_the_search() {
    for topic in enabled_topics() {
        for seed in 0..1_000_000 {
            let request = request(topic, DifficultyLevel::ALL[seed as usize % 3], seed);
            generate_scenario(request, &DrillOptions::default())
                .unwrap_or_else(|error| panic!("{request:?}: {error}"));
        }
    }
}

#[test]
fn one_seed_gives_unrelated_answers_across_topics_and_difficulties() {
    const SEEDS: u64 = 300;
    let letters = |TrainingRequest { topic, difficulty, .. }| -> Vec<_> {
        (0..SEEDS)
            .map(|seed| answer(&generate_training(request(topic, difficulty, seed))).id.clone())
            .collect()
    };
    let sheets: Vec<_> = requests(1).map(|request| (request, letters(request))).collect();
    let share = |sheet: &[String], letter: &str| {
        sheet.iter().filter(|id| *id == letter).count() as f32 / SEEDS as f32
    };
    for (place, (request, sheet)) in sheets.iter().enumerate() {
        for (other_request, other) in &sheets[..place] {
            let by_chance: f32 =
                ["A", "B", "C", "D"].map(|id| share(sheet, id) * share(other, id)).iter().sum();
            let same =
                sheet.iter().zip(other).filter(|(one, other)| one == other).count() as f32 / SEEDS as f32;
            assert!((same - by_chance).abs() < 0.13, "{request:?} and {other_request:?}: {same}");
        }
    }
}

#[test]
fn every_sound_drill_has_a_wrong_choice_but_for_two_keys() {
    let lacks_one = |drill: &Drill| drill.facts.options.iter().all(|option| option.grade != Grade::Mistake);
    let drills = requests(300).map(|request| deal(request, Dealing::Sound));
    for key in drills.filter(lacks_one).map(|drill| drill.scenario.branch_key) {
        assert!(["OvercardBrick:HighSPR", "FacingOpen:trash:IP"].contains(&key.as_str()), "{key}");
    }
}
