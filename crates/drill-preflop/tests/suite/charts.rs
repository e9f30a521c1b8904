use std::collections::HashSet;

use drill_core::ActionKind;

use crate::*;

#[test]
fn every_built_in_chart_has_a_situation_and_a_title_of_its_own() {
    let titles: HashSet<_> = ChartBook::builtin().contents().map(|(key, _)| chart_title(key)).collect();
    // A blind who has limped can be raised by a seat other than the big blind only after a straddle.
    let needing_a_straddle = 1;
    assert_eq!(titles.len() + needing_a_straddle, Charts::builtin().iter().len());
}

#[test]
fn a_drill_is_graded_by_the_chart_of_its_own_table() {
    let book = ChartBook::builtin();
    let mut keys = HashSet::new();
    let mut mixed = 0;
    for seed in 0..900 {
        let drill = book.drill(level(seed), seed);
        assert_eq!(drill.key, book.key_of_seed(seed));
        let table = &drill.table;
        let seat = table.legal().unwrap().seat;
        let line = table.preflop_line();
        let chart = Charts::builtin().chart(&line.facing(seat, table.position(seat))).chart;
        assert!(line.range(seat, Charts::builtin()).range.weight(drill.hand) > 0.0);
        let can_raise = drill.options.iter().any(|option| option.action == ActionKind::Raise);
        for option in drill.options.iter().filter(|option| can_raise && option.action != ActionKind::Check) {
            let frequency = chart.frequency(drill.hand.class(), option.action);
            assert!((option.frequency - frequency).abs() < 0.001, "{}", drill.question);
            assert_eq!(option.grade == Grade::Mistake, frequency < 0.045, "{}", drill.question);
            assert_eq!(option.explanation.contains("never"), frequency < 0.001, "{}", option.explanation);
        }
        assert!(drill.options.iter().all(|option| option.frequency <= best(&drill).frequency));
        assert!(drill.notes.join(" ").contains("model-labelled"));
        mixed += usize::from(best(&drill).frequency < 1.0);
        keys.insert(drill.key);
    }
    assert_eq!(keys.len(), book.contents().count());
    assert!(mixed > 100);
}

#[test]
fn most_hands_are_near_the_edge_and_the_answer_depends_on_them() {
    let situation = Situation::find(6, PreflopSpot::Open, Position::CO, None).unwrap();
    let chart = drill_eval::Chart::open(Position::CO).unwrap();
    let is_near_the_edge = |hand: HandClass| {
        HandClass::all().any(|other| {
            let steps = hand.high().index().abs_diff(other.high().index())
                + hand.low().index().abs_diff(other.low().index());
            steps <= 2
                && other.is_suited() == hand.is_suited()
                && chart.main_action(other) != chart.main_action(hand)
        })
    };
    let dice = &mut drill_core::Dice::new(1);
    let drills: Vec<_> = (0..200)
        .map(|_| ChartBook::builtin().drill_of(situation, DifficultyLevel::Intermediate, 0, dice).unwrap())
        .collect();
    assert!(drills.iter().filter(|drill| is_near_the_edge(drill.hand.class())).count() > 160);
    assert!(
        (70..130).contains(&drills.iter().filter(|drill| best(drill).action == ActionKind::Fold).count())
    );
}

#[test]
fn a_players_own_chart_replaces_the_built_in_one_and_says_so() {
    let book = ChartBook::new("[open] CO\nraise: AA\n[facing open] BB vs UTG HJ\ncall: 22".parse().unwrap());
    let keys: Vec<_> = book.contents().map(|(key, _)| key).collect();
    assert!(keys.contains(&"facing-open:BB-vs-UTG/HJ") && !keys.contains(&"facing-open:BB-vs-UTG"));
    let seed_of = |key| (0..).find(|&seed| book.key_of_seed(seed) == key).unwrap();

    let own = book.drill(DifficultyLevel::Beginner, seed_of("open:CO"));
    assert_eq!(best(&own).action == ActionKind::Raise, own.hand.class() == class("AA"));
    assert!(own.notes.join(" ").contains("your own") && !own.notes.join(" ").contains("model-labelled"));
    let borrowed = book.drill(DifficultyLevel::Beginner, seed_of("open:BTN")).notes.join(" ");
    assert!(borrowed.contains("Your charts have none") && borrowed.contains("model-labelled"));
}

#[test]
fn a_chart_with_no_wrong_answer_is_passed_over() {
    let book = ChartBook::new("[open] CO\nraise: random:0.3\ncall: random:0.3".parse().unwrap());
    let seed = (0..).find(|&seed| book.key_of_seed(seed) == "open:CO").unwrap();
    assert_ne!(book.drill(DifficultyLevel::Advanced, seed).key, "open:CO");
}
