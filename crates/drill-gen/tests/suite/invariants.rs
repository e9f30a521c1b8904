use std::collections::HashSet;

use drill_gen::Position::*;

use crate::*;

pub(crate) fn assert_well_formed(Drill { scenario, facts, .. }: &Drill) {
    let table = &scenario.table_setup;
    let id = &scenario.scenario_id;
    assert_eq!(scenario.answers.iter().filter(|answer| answer.is_correct).count(), 1, "{id}");
    let ids: String = scenario.answers.iter().map(|answer| answer.id.as_str()).collect();
    assert!(ids.len() >= 2 && "ABCD".starts_with(&ids), "{id}");
    assert!(
        scenario
            .answers
            .iter()
            .all(|answer| !answer.text.is_empty() && answer.explanation.trim_end_matches(')').ends_with('.'))
    );
    let cards: HashSet<_> = table.hero_hand.iter().chain(&table.board).collect();
    assert_eq!(cards.len(), 2 + table.board.len(), "{id}");
    let digits = id.strip_prefix(scenario.topic.prefix()).and_then(|rest| rest.strip_prefix('-')).unwrap();
    assert_eq!(format!("{:08X}", u32::from_str_radix(digits, 16).unwrap()), digits);
    assert!(
        catalogue_of(scenario.topic, facts.dealing)
            .unwrap()
            .iter()
            .any(|branch| branch.key == scenario.branch_key)
    );
    let positions: HashSet<_> = table.players.iter().map(|player| player.position).collect();
    assert_eq!(positions.len(), table.players.len(), "{id}");
    assert_eq!(table.players.iter().filter(|player| player.is_hero).count(), 1, "{id}");
    assert!(hero(scenario).is_active && hero(scenario).position == table.hero_position, "{id}");
    assert!(table.players.iter().any(|player| player.is_active && !player.is_hero), "{id}");
}

#[test]
fn every_scenario_is_well_formed() {
    drills(300).for_each(|drill| assert_well_formed(&drill));
}

#[test]
fn a_seed_always_gives_the_same_drill() {
    assert!(drills(20).eq(drills(20)));
    for request in requests(20) {
        assert_eq!(generate_training(request), deal(request, Dealing::default()).scenario);
    }
}

#[test]
fn different_seeds_give_different_questions() {
    for topic in enabled_topics() {
        for dealing in DEALINGS {
            let question =
                |seed| deal(request(topic, DifficultyLevel::Beginner, seed), dealing).scenario.question;
            assert!((0..40).filter(|&seed| question(seed) == question(seed + 1000)).count() < 10, "{topic}");
        }
    }
}

#[test]
fn a_drill_without_a_seed_reports_the_one_that_repeats_it() {
    for request in requests(1).map(|request| TrainingRequest { rng_seed: None, ..request }) {
        let drill = deal(request, Dealing::default());
        assert_well_formed(&drill);
        assert_eq!(
            deal(TrainingRequest { rng_seed: Some(drill.facts.seed), ..request }, Dealing::default()),
            drill
        );
        assert_ne!(deal(request, Dealing::default()).facts.seed, drill.facts.seed);
    }
}

#[test]
fn each_topic_has_its_board_bet_game_and_seat() {
    let wanted: [(usize, Option<bool>, &[Position]); 16] = [
        (0, None, &Position::NINE_MAX),
        (3, Some(false), &[BTN, CO]),
        (3, Some(true), &[BB]),
        (5, Some(false), &[BTN]),
        (0, None, &[BTN]),
        (4, Some(false), &[BTN, CO]),
        (3, Some(true), &[BB]),
        (3, Some(true), &[BTN, BB]),
        (0, Some(true), &[CO, BTN, SB]),
        (5, Some(false), &[BTN]),
        (0, Some(true), &[BTN]),
        (0, Some(true), &[BB]),
        (3, Some(false), &[BTN]),
        (5, Some(true), &[BTN]),
        (4, Some(false), &[BB]),
        (3, Some(false), &[CO]),
    ];
    for Drill { scenario, .. } in drills(100) {
        let table = &scenario.table_setup;
        let number = scenario.topic.number();
        let (board, bet, seats) = wanted[usize::from(number) - 1];
        assert_eq!(table.board.len(), board, "T{number}");
        assert!(bet.is_none_or(|bet| bet == (table.current_bet > 0)), "T{number}");
        assert_eq!(table.game_type == GameType::Tournament, number == 5);
        assert!(seats.contains(&table.hero_position), "T{number}");
    }
}

#[test]
fn amounts_fit_the_stacks_and_add_up_to_the_pot() {
    for Drill { scenario, facts, .. } in drills(200) {
        let table = &scenario.table_setup;
        assert!(facts.options.iter().all(|option| option.amount <= hero(&scenario).stack));
        for bet in &facts.bets {
            assert!(
                table
                    .players
                    .iter()
                    .any(|player| player.position == bet.position && player.stack >= bet.chips)
            );
        }
        let in_front: u32 = facts.bets.iter().map(|bet| bet.chips).sum();
        let (pot_size, whole) = match scenario.topic.number() {
            11 | 12 => (in_front - 1, in_front),
            _ if table.board.is_empty() => (in_front, in_front),
            _ => (facts.pot - table.current_bet, table.pot_size + in_front),
        };
        assert_eq!((table.pot_size, facts.pot), (pot_size, whole), "{}", scenario.question);
    }
}
