use std::collections::HashSet;

use drill_core::DifficultyLevel::{self, *};

use crate::*;

#[test]
fn new_keys_come_first_and_a_mistake_comes_back_with_a_fresh_deal() {
    let (trainer, _folder) = trainer();
    let practice = sound("river-call-or-fold");
    let missed = answer(&trainer, &practice, Grade::Mistake, 0);
    let others = [1, 2].map(|now| answer(&trainer, &practice, Grade::Best, now).solution.key);
    assert_eq!(others.iter().chain([&missed.solution.key]).collect::<HashSet<_>>().len(), 3);
    let again = answer(&trainer, &practice, Grade::Best, 100);
    assert!(again.solution.key == missed.solution.key && again.question.seed != missed.question.seed);
}

#[test]
fn a_key_that_is_remembered_waits_longer_each_time() {
    let (trainer, _folder) = trainer();
    let mut practice = practice("squeeze-play");
    let mut now = 0;
    let mut waits = Vec::new();
    practice.key = Some("weak:fold".into());
    for _ in 0..3 {
        answer(&trainer, &practice, Grade::Best, now);
        let due = trainer.progress(&ProfileName::default(), now).unwrap().subjects[10].keys[0].due;
        waits.push(due - std::mem::replace(&mut now, due));
    }
    assert!(waits[0] >= 86_400 && waits[1] > 2 * waits[0] && waits[2] > 2 * waits[1], "{waits:?}");
}

#[test]
fn difficulty_rises_and_falls_with_results() {
    let (trainer, _folder) = trainer();
    let practice = practice("big-blind-defense");
    let levels = |grade, count| -> Vec<DifficultyLevel> {
        (0..count).map(|_| answer(&trainer, &practice, grade, 0).question.difficulty).collect()
    };
    assert_eq!(levels(Grade::Best, 10), [[Beginner; 5], [Intermediate; 5]].concat());
    assert_eq!(levels(Grade::Mistake, 5), [Advanced, Advanced, Intermediate, Intermediate, Beginner]);
}

#[test]
fn progress_counts_each_answer_once_with_its_leaks_and_lost_ev() {
    let (trainer, _folder) = trainer();
    let profile = "DEFAULT".parse().unwrap();
    let spot = answer(&trainer, &practice("solved-flop"), Grade::Mistake, 0);
    let prompt = trainer.next(&profile, &practice("T11"), 90_000).unwrap();
    assert!(matches!(trainer.answer(&prompt.id, 3, 90_000), Err(Error::Invalid(_))));
    let first = trainer.answer(&prompt.id, 0, 90_000).unwrap();
    assert_eq!(trainer.answer(&prompt.id, 1, 90_001).unwrap(), first);

    let progress = trainer.progress(&profile, 90_001).unwrap();
    assert_eq!(progress.total.answers, 2);
    assert_eq!(Some(progress.total.ev_lost as f32), spot.solution.options[spot.choice].ev_lost);
    assert!(progress.leaks.iter().any(|leak| leak.subject.name() == spot.question.subject));
    assert_eq!(trainer.mistakes(&profile, Some(first.number)).unwrap(), std::slice::from_ref(&spot));
    let mut json = Vec::new();
    trainer.export(&profile, &mut json).unwrap();
    assert_eq!(
        serde_json::from_value::<Vec<Answer>>(
            serde_json::from_slice::<serde_json::Value>(&json).unwrap()["answers"].take()
        )
        .unwrap(),
        [spot, first]
    );
}

#[test]
fn a_turn_is_prepared_in_the_background_and_dealt_only_once_ready() {
    let (trainer, _folder) = trainer();
    let mut practice = practice("solved-turn");
    practice.subjects.push("T11".parse().unwrap());
    let is_spot = || {
        trainer.next(&ProfileName::default(), &practice, 0).unwrap().question.subject
            == practice.subjects[0].name()
    };
    assert!(!is_spot());
    assert!((0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(40));
        is_spot()
    }));
}
