//! Solved spots: their skills, chosen matchups, and the progress of the first release.

use std::collections::HashSet;
use std::time::Duration;

use std::sync::Arc;

use drill_core::{DifficultyLevel, Position, PotType, Street};
use drill_spots::{Dealer, Facing, Library, Role, SpotRequest};
use serde_json::{Value, json};

use crate::profiles::export;
use crate::*;

const RELEASED_EXPORT: &str = include_str!("../../../../xtask/released/0.1.0/export.json");

fn next(trainer: &Trainer, practice: &Practice) -> Result<Prompt, Error> {
    trainer.next(&ProfileName::default(), practice, 0)
}

fn keys_of(trainer: &Trainer, subject: &str) -> Vec<KeyProgress> {
    let subjects = trainer.progress(&ProfileName::default(), 0).unwrap().subjects;
    subjects.into_iter().find(|progress| progress.subject.name() == subject).unwrap().keys
}

/// Its ranges are narrow, so it is quick to solve.
fn four_bet_pot() -> Practice {
    let mut practice = Practice::default();
    practice.spot.seat = Some(Position::CO);
    practice.spot.versus = Some(Position::SB);
    practice.spot.pot_type = Some(PotType::FourBet);
    practice.spot.stack = Some(1000);
    practice.spot.players = Some(5);
    practice.spot.board = Some("Js8s3s".parse().unwrap());
    practice.street = Some(Street::Flop);
    practice
}

fn assert_deals_again(question: &Question) {
    let again = Practice {
        subjects: vec![question.subject.parse().unwrap()],
        difficulty: Some(question.difficulty),
        seed: Some(question.seed),
        spot: question.spot.unwrap_or_default(),
        ..Practice::default()
    };
    let (restarted, _folder) = trainer();
    assert_eq!(&next(&restarted, &again).unwrap().question, question);
}

#[test]
fn a_chosen_matchup_is_seated_as_asked_shares_its_solve_and_is_dealt_again_from_storage() {
    let (trainer, _folder) = trainer();
    let prompts = [(); 2].map(|()| next(&trainer, &four_bet_pot()).unwrap());
    assert_eq!(prompts[1].question.seed, prompts[0].question.seed + 1);

    trainer.answer(&prompts[1].id, 0, 0).unwrap();
    let mut stored: Value = serde_json::from_str(&export(&trainer, "default")).unwrap();
    let question: Question = serde_json::from_value(stored["answers"][0]["question"].take()).unwrap();
    let chairs: Vec<_> = question.chairs.iter().map(|chair| chair.position.abbreviation()).collect();
    assert_eq!(chairs, ["CO", "BTN", "SB", "BB", "HJ"]);
    let seats: Vec<_> = question.seats.iter().map(|seat| seat.position).collect();
    assert_eq!(seats, [Position::CO, Position::SB]);
    assert_eq!(question.board, four_bet_pot().spot.board.unwrap().cards());
    assert_deals_again(&question);
}

#[test]
fn impossible_filters_are_refused_with_the_cause() {
    type Change = fn(&mut Practice);
    let changes: [(&str, Change); 6] = [
        ("the same seat", |practice| practice.spot.versus = practice.spot.seat),
        ("10 to 300 big blinds", |practice| practice.spot.stack = Some(5)),
        ("too many cards", |practice| practice.spot.board = Some("Js8s3s2d".parse().unwrap())),
        ("start on the flop", |practice| practice.street = Some(Street::Preflop)),
        ("none is among the chosen topics", |practice| practice.subjects = vec!["T11".parse().unwrap()]),
        ("that role", |practice| practice.key = Some("caller-in-position:facing-bet".to_owned())),
    ];
    let (trainer, _folder) = trainer();
    for (cause, change) in changes {
        let mut practice = four_bet_pot();
        change(&mut practice);
        let error = next(&trainer, &practice).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn with_no_filters_the_library_deals_first_and_other_matchups_follow() {
    let (trainer, _folder) = trainer();
    let mut practice = practice("solved-flop");
    practice.key = Some("raiser-out-of-position:facing-nothing".to_owned());
    let is_solved_now = |question: &Question| question.spot.unwrap().any_matchup;
    assert!(!is_solved_now(&next(&trainer, &practice).unwrap().question));
    let mut later = (0..3000).map(|_| {
        std::thread::sleep(Duration::from_millis(100));
        next(&trainer, &practice).unwrap().question
    });
    assert_deals_again(&later.find(is_solved_now).unwrap());
}

#[test]
fn each_new_flop_skill_comes_before_any_is_repeated() {
    let (trainer, _folder) = trainer();
    let answer = |_| trainer.answer(&next(&trainer, &practice("solved-flop")).unwrap().id, 0, 0).unwrap();
    let keys: HashSet<_> = (0..5).map(answer).map(|answer| answer.solution.key).collect();
    assert_eq!(keys.len(), 5);
    assert!(keys_of(&trainer, "solved-flop").iter().all(|key| key.skill.starts_with("Preflop ")));
}

#[test]
fn a_released_spot_is_credited_to_its_skill_from_each_older_database() {
    for version in [1, 2] {
        let folder = released();
        if version == 2 {
            drop(Trainer::open(folder.path()).unwrap());
            let as_it_was = "UPDATE skills SET key = 'solved' WHERE subject = 'solved-flop'; DROP TABLE charts; \
                             DROP TABLE mistakes; DROP TABLE hands; DROP TABLE earlier_charts; \
                             DROP TABLE paintings; DROP TABLE former_names; CREATE TABLE days (profile); \
                             DROP TABLE marks; DROP TABLE comparisons; DROP TABLE hand_changes; DROP TABLE opponents; \
                             DROP TABLE tournaments; DROP TABLE watched_files; DROP INDEX answers_to_own_mistakes; \
                             PRAGMA user_version = 2";
            database(&folder).execute_batch(as_it_was).unwrap();
        }
        let trainer = Trainer::open(folder.path()).unwrap();
        assert_eq!(trainer.import(RELEASED_EXPORT, None).unwrap().added, 0);
        let [key] = &keys_of(&trainer, "solved-flop")[..] else { panic!("one skill has an answer") };
        assert_eq!(key.key, "raiser-out-of-position:facing-nothing");
        assert_eq!(key.skill, "Preflop raiser out of position, first to act");
        assert_eq!(key.score.mistakes, 1);
        assert_eq!(key.due, 1_798_120_060);
    }
}

#[test]
fn an_exported_spot_with_the_old_key_goes_to_the_skill_that_dealt_it() {
    let mut checked = 0;
    for seed in 0..150 {
        let spot = Dealer::new(Library::builtin().unwrap(), Arc::new(drill_preflop::SolvedRanges::default()))
            .deal(&SpotRequest::new(DifficultyLevel::Advanced).street(Street::Flop).seed(seed));
        let spot = spot.unwrap();
        // A few of the commonest spots are enough.
        if seed > 20
            && spot.facing != Facing::Raise
            && !spot.drill.solution.key.starts_with(Role::CallerInPosition.name())
        {
            continue;
        }
        let Exercise { question, mut solution, .. } = Exercise::of(spot.drill, "solved-flop");
        let key = std::mem::replace(&mut solution.key, "solved".to_owned());
        let grade = solution.options[0].grade;
        let answer = json!({ "number": 1, "time": 9, "choice": 0, "grade": grade, "question": question, "solution": solution });
        let export = json!({ "format_version": 1, "profile": "default", "answers": [answer] }).to_string();
        let (trainer, _folder) = trainer();
        let added = [(); 2].map(|()| trainer.import(&export, None).unwrap().added);
        assert_eq!(added, [1, 0]);
        assert_eq!(keys_of(&trainer, "solved-flop")[0].key, key);
        checked += usize::from(key.ends_with("facing-raise"));
    }
    assert!(checked > 0);
}
