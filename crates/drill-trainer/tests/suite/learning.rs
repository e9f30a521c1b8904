//! What counts as learning, on a controlled clock.

use drill_core::DifficultyLevel::{Advanced, Beginner};

use crate::*;

fn progress(trainer: &Trainer, now: Time) -> Progress {
    trainer.progress(&ProfileName::default(), now).unwrap()
}

fn practised(trainer: &Trainer, now: Time) -> SubjectProgress {
    progress(trainer, now).subjects.into_iter().find(|subject| subject.score.answers > 0).unwrap()
}

fn one_key(subject: &str, key: &str) -> Practice {
    let mut practice = practice(subject);
    practice.key = Some(key.to_owned());
    practice
}

fn one_deal() -> Practice {
    let mut practice = practice("solved-flop");
    practice.difficulty = Some(Beginner);
    practice.seed = Some(1);
    practice
}

#[test]
fn repeating_a_drill_that_was_just_shown_proves_nothing() {
    let (trainer, _folder) = trainer();
    answer(&trainer, &one_deal(), Grade::Best, 0);
    let once = practised(&trainer, 60);
    (1..=5).for_each(|now| _ = answer(&trainer, &one_deal(), Grade::Best, now));
    let repeated = practised(&trainer, 60);
    assert_eq!(repeated.mastery, once.mastery);
    assert_eq!(repeated.difficulty, Beginner);
    assert_eq!(repeated.keys[0].due, once.keys[0].due);
    assert_eq!(repeated.score.answers, 6);

    answer(&trainer, &one_deal(), Grade::Best, 7 * DAY);
    assert!(practised(&trainer, 7 * DAY).mastery > 1.8 * once.mastery);
}

#[test]
fn copying_the_answer_to_a_mistake_does_not_mend_it() {
    let (trainer, _folder) = trainer();
    answer(&trainer, &one_deal(), Grade::Mistake, 0);
    (1..=5).for_each(|now| _ = answer(&trainer, &one_deal(), Grade::Best, now));
    let progress = progress(&trainer, HOUR);
    assert_eq!((progress.due, progress.leaks.len()), (1, 1));
}

#[test]
fn a_missed_skill_comes_back_after_the_level_has_fallen_below_it() {
    let (trainer, _folder) = trainer();
    let mut hard = one_key("pot-odds-and-equity", "straight-draw:calls");
    hard.difficulty = Some(Advanced);
    answer(&trainer, &hard, Grade::Mistake, 0);
    assert_eq!(practised(&trainer, HOUR).difficulty, Beginner);
    assert_eq!(progress(&trainer, HOUR).due, 1);
    let again = answer(&trainer, &practice("pot-odds-and-equity"), Grade::Best, HOUR);
    assert_eq!(again.solution.key, "straight-draw:calls");
    assert_eq!(progress(&trainer, HOUR).due, 0);
}

#[test]
fn practice_less_than_a_day_apart_lengthens_the_interval() {
    let wait_after_a_week = |hours: Time| {
        let (trainer, _folder) = trainer();
        let times = (0..7 * DAY).step_by((hours * HOUR) as usize);
        let answers = times.map(|now| answer(&trainer, &one_key("T11", "Weak:Fold"), Grade::Best, now));
        let last = answers.map(|answer| answer.time).max().unwrap();
        practised(&trainer, last).keys[0].due - last
    };
    let daily = wait_after_a_week(24);
    assert!(daily > 14 * DAY);
    for hours in [23, 8] {
        assert!(wait_after_a_week(hours) >= daily, "{hours}");
    }
}

#[test]
fn three_right_answers_clear_a_leak() {
    let (trainer, _folder) = trainer();
    let practice = one_key("T11", "offsuit:folds");
    (0..5).for_each(|now| _ = answer(&trainer, &practice, Grade::Mistake, now));
    let leaks = [10, 11, 12].map(|now| {
        answer(&trainer, &practice, Grade::Best, now);
        progress(&trainer, now).leaks.len()
    });
    assert_eq!(leaks, [1, 1, 0]);
}

#[test]
fn answers_to_a_key_that_is_not_dealt_stay_but_ask_for_nothing() {
    let folder = released();
    let retire =
        "UPDATE skills SET key = 'Gone'; UPDATE answers SET solution = json_set(solution, '$.key', 'Gone')";
    database(&folder).execute_batch(retire).unwrap();
    let progress = progress(&Trainer::open(folder.path()).unwrap(), 2_000_000_000);
    assert_eq!((progress.total.answers, progress.total.mistakes), (5, 2));
    assert_eq!(progress.subjects[0].keys[0].key, "Gone");
    assert_eq!((progress.due, progress.leaks.len()), (0, 0));
}

#[test]
fn both_spellings_of_a_name_in_a_released_database_become_one_profile() {
    let folder = released();
    let split = "UPDATE profiles SET key = 'zoe\u{308}', name = 'Zoe\u{308}';
                 INSERT INTO profiles VALUES (9, 'zo\u{eb}', 'Zo\u{eb}');
                 UPDATE answers SET profile = 9 WHERE id % 2 = 0";
    database(&folder).execute_batch(split).unwrap();
    let trainer = Trainer::open(folder.path()).unwrap();
    assert_eq!(trainer.profiles().unwrap().len(), 1);
    let whole = progress(&Trainer::open(released().path()).unwrap(), 0);
    for spelling in ["Zoe\u{308}", "ZO\u{cb}"] {
        assert_eq!(trainer.progress(&name(spelling), 0).unwrap(), whole);
    }
}
