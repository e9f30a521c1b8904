use std::collections::HashSet;

use drill_core::{ActionKind, Basis, Question};
use drill_eval::PreflopLine;

use crate::*;

#[test]
fn every_built_in_chart_has_a_situation_and_a_title_of_its_own() {
    let titles: HashSet<_> = built_in().skills().into_iter().map(|skill| skill.title).collect();
    // A blind who has limped can be raised by a seat other than the big blind only after a straddle.
    let needing_a_straddle = 1;
    assert_eq!(titles.len() + needing_a_straddle, Charts::builtin().iter().len());
}

#[test]
fn a_drill_is_graded_by_the_chart_of_its_own_table() {
    let book = built_in();
    let mut keys = HashSet::new();
    let mut mixed = 0;
    for seed in 0..900 {
        let drill = book.deal(level(seed), seed).unwrap();
        assert!(book.may_deal(&drill.solution.key, seed));
        let Question { table, story, text, .. } = &drill.question;
        let mut line = PreflopLine::new(table.seats.len());
        story.iter().for_each(|past| line.push(past.position as usize, past.position, past.action));
        let hero = table.hero().position;
        let chart = Charts::builtin().chart(&line.facing(hero as usize, hero)).chart;
        assert!(line.range(hero as usize, Charts::builtin()).range.weight(hand(&drill)) > 0.0);
        let can_raise = drill.options().any(|(choice, _)| choice.action == ActionKind::Raise);
        for (choice, outcome) in
            drill.options().filter(|(choice, _)| can_raise && choice.action != ActionKind::Check)
        {
            let frequency = chart.frequency(hand(&drill).class(), choice.action);
            assert!((outcome.frequency.unwrap() - frequency).abs() < 0.001, "{text}");
            assert_eq!(outcome.grade == Grade::Mistake, frequency < 0.045, "{text}");
            assert_eq!(outcome.explanation().contains("never"), frequency < 0.001, "{text}");
        }
        assert!(drill.options().all(|(_, outcome)| outcome.frequency <= best(&drill).1.frequency));
        assert!(drill.solution.notes.join(" ").contains("model-labelled"));
        mixed += usize::from(best(&drill).1.frequency < Some(1.0));
        keys.insert(drill.solution.key);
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
    let source = SituationDrills { book: built_in(), situation };
    let drills: Vec<_> =
        (0..200).map(|seed| source.deal(DifficultyLevel::Intermediate, seed).unwrap()).collect();
    assert!(drills.iter().filter(|drill| is_near_the_edge(hand(drill).class())).count() > 160);
    assert!(
        (70..130).contains(&drills.iter().filter(|drill| best(drill).0.action == ActionKind::Fold).count())
    );
}

#[test]
fn a_players_own_chart_replaces_the_built_in_one_and_says_so() {
    let book = ChartBook::new("[open] CO\nraise: AA\n[facing open] BB vs UTG HJ\ncall: 22".parse().unwrap());
    let keys: Vec<_> = book.contents().map(|(key, _)| key).collect();
    assert!(keys.contains(&"facing-open:BB-vs-UTG/HJ") && !keys.contains(&"facing-open:BB-vs-UTG"));
    let seed_of = |key| (0..).find(|&seed| book.may_deal(key, seed)).unwrap();

    let own = book.deal(DifficultyLevel::Beginner, seed_of("open:CO")).unwrap();
    assert_eq!(best(&own).0.action == ActionKind::Raise, hand(&own).class() == class("AA"));
    assert!(
        own.solution.notes.join(" ").contains("your own")
            && !own.solution.notes.join(" ").contains("model-labelled")
    );
    assert_eq!(
        book.deal(DifficultyLevel::Beginner, seed_of("open:BTN")).unwrap().solution.basis,
        Basis::Preflop
    );
}

#[test]
fn a_chart_with_no_wrong_answer_is_passed_over() {
    let book = ChartBook::new("[open] CO\nraise: random:0.3\ncall: random:0.3".parse().unwrap());
    let seed = (0..).find(|&seed| book.may_deal("open:CO", seed)).unwrap();
    assert_ne!(book.deal(DifficultyLevel::Advanced, seed).unwrap().solution.key, "open:CO");
}

#[test]
fn without_an_own_chart_a_drill_is_graded_by_ev_at_its_depth() {
    let situation = Situation::find(3, PreflopSpot::FacingOpen, Position::BB, Some(Position::BTN)).unwrap();
    for depth in [12, 100] {
        let book = ChartBook::new(Charts::builtin().clone()).at_depth(depth).unwrap();
        let jams = book
            .sheet(&book.seated(situation).unwrap())
            .actions
            .last()
            .unwrap()
            .label
            .to_lowercase()
            .contains("all-in");
        assert_eq!(jams, depth == 12);
        for seed in 0..20 {
            let drill = SituationDrills { book: book.clone(), situation }.deal(level(seed), seed).unwrap();
            assert!(drill.has_a_mistake() && drill.question.text.contains(&format!("{depth} BB")));
            let mistakes = drill.solution.outcomes.iter().filter(|outcome| outcome.grade == Grade::Mistake);
            assert!(mistakes.into_iter().all(|outcome| outcome.loss > Some(0.05)));
        }
    }
    let five_bet = Situation::at_table(3).last().unwrap();
    assert!(five_bet.can_come_up_at(100) && !five_bet.can_come_up_at(12));
}
