//! Which dealing a topic's drills come from.

use drill_core::{Basis, DifficultyLevel, TrainingRequest, TrainingTopic};
use drill_gen::Dealing;

use crate::*;

fn next(trainer: &Trainer, practice: &Practice) -> Answer {
    trainer.answer(&trainer.next(&ProfileName::default(), practice, 0).unwrap().id, 0, 0).unwrap()
}

#[test]
fn a_topic_starts_with_one_sound_drill_which_earns_no_mastery() {
    let (trainer, _folder) = trainer();
    let mastery = || trainer.progress(&ProfileName::default(), 0).unwrap().subjects[6].mastery;
    let first = answer(&trainer, &practice("T7"), Grade::Best, 0);
    assert_eq!((first.question.dealing, first.question.basis), (Some(Dealing::Sound), Some(Basis::Rule)));
    assert!(first.solution.notes[0].contains("introduces the topic"));
    answer(&trainer, &sound("T7"), Grade::Best, 0);
    assert_eq!(mastery(), 0.0);

    let Answer { question, solution, .. } = answer(&trainer, &practice("T7"), Grade::Best, 0);
    assert_eq!((question.dealing, question.basis), (Some(Dealing::AnyHand), Some(Basis::Solved)));
    assert!(mastery() > 0.0);
    assert_eq!(solution.action_labels, question.options);
    assert!(solution.options.iter().all(|option| option.ev.is_some() && option.frequency.is_some()));
}

#[test]
fn a_seed_is_a_sound_drill_unless_the_dealing_is_named() {
    let (trainer, _folder) = trainer();
    let mut link = practice("T11");
    link.difficulty = Some(DifficultyLevel::Advanced);
    link.seed = Some(7_000_000_000_000);
    let request = TrainingRequest {
        topic: TrainingTopic::SqueezePlay,
        difficulty: DifficultyLevel::Advanced,
        rng_seed: Some(7_000_000_000_000),
    };
    assert_eq!(next(&trainer, &link).question.text, drill_gen::generate_training(request).question);
    link.dealing = Some(Dealing::AnyHand);
    assert_eq!(next(&trainer, &link).question.basis, Some(Basis::Preflop));
    link.dealing = Some(Dealing::Raw);
    assert!(trainer.next(&ProfileName::default(), &link, 0).unwrap_err().to_string().contains("raw deals"));
}

#[test]
fn every_sound_drill_on_request_has_a_wrong_answer() {
    let (trainer, _folder) = trainer();
    for topic in TrainingTopic::ALL {
        for _ in 0..12 {
            let Answer { question, solution, .. } = next(&trainer, &sound(topic.feature()));
            assert!(
                solution.options.iter().any(|option| option.grade == Grade::Mistake),
                "{}",
                question.text
            );
        }
    }
}

#[test]
fn the_preflop_topics_go_by_the_players_own_charts() {
    let (trainer, _folder) = trainer();
    trainer.save_charts(Some("[isolate] CO BTN SB\nraise: 22+, 72o")).unwrap();
    let mut practice = practice("T9");
    practice.key = Some("suited:limps".to_owned());
    let Answer { question, solution, .. } = next(&trainer, &practice);
    assert!(solution.notes.concat().contains("your own"), "{}", question.text);
    assert!(solution.options[1].explanation.starts_with("Your chart never limps"));
}

#[test]
fn a_topic_that_needs_a_solve_is_prepared_in_the_background() {
    let (trainer, _folder) = trainer();
    let mut practice = practice("T14");
    practice.subjects.push("T11".parse().unwrap());
    practice.dealing = Some(Dealing::AnyHand);
    let is_river = || trainer.next(&ProfileName::default(), &practice, 0).unwrap().question.board.len() == 5;
    assert!(!is_river());
    assert!((0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(40));
        is_river()
    }));
}

#[test]
fn a_leak_is_practised_among_hands_with_the_other_answers() {
    let (trainer, _folder) = trainer();
    let mut leak = practice("big-blind-defense");
    leak.leak = Some("offsuit:folds".to_owned());
    let deal =
        |_| trainer.answer(&trainer.next(&name("Ann"), &leak, 0).unwrap().id, 0, 0).unwrap().solution.key;
    let keys: std::collections::BTreeSet<_> = (0..60).map(deal).collect();
    assert!(["offsuit:calls", "offsuit:folds"].iter().all(|&key| keys.contains(key)), "{keys:?}");
    assert!(keys.iter().all(|key| key.starts_with("offsuit:") || key.ends_with(":raises")), "{keys:?}");
}

#[test]
fn a_stack_holds_for_the_charts_and_the_preflop_topics_and_their_links() {
    let (trainer, _folder) = trainer();
    for subject in ["preflop-charts", "big-blind-defense"] {
        let mut wanted = practice(subject);
        wanted.key = (subject == "preflop-charts").then(|| "open:BTN".to_owned());
        wanted.spot.stack = Some(250);
        let question = next(&trainer, &wanted).question;
        assert!(question.text.contains("25 BB") && question.spot == Some(wanted.spot), "{}", question.text);
        let link = Practice {
            seed: Some(question.seed),
            difficulty: Some(question.difficulty),
            dealing: question.dealing,
            key: None,
            ..wanted
        };
        assert_eq!(next(&trainer, &link).question.text, question.text);
    }
}
