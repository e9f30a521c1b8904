use crate::*;

/// Answers a deal of T11 with its first option.
pub(crate) fn play(trainer: &Trainer, profile: &str, seed: u64, now: Time) {
    let mut practice = practice("T11");
    practice.difficulty = Some(drill_core::DifficultyLevel::Beginner);
    practice.seed = Some(seed);
    trainer.answer(&trainer.next(&name(profile), &practice, now).unwrap().id, 0, now).unwrap();
}

pub(crate) fn export(trainer: &Trainer, profile: &str) -> String {
    let mut json = Vec::new();
    trainer.export(&name(profile), &mut json).unwrap();
    String::from_utf8(json).unwrap()
}

#[test]
fn a_merge_gives_what_one_profile_would_have_had() {
    let (trainer, _folder) = trainer();
    let mut dice = drill_core::Dice::new(15);
    for turn in 0..60 {
        let seed = dice.pick(&[1, 2, 3, 4, 5, 6, 7, 8]);
        play(&trainer, dice.pick(&["Ann", "Bob"]), seed, turn * 7 * HOUR);
        play(&trainer, "both", seed, turn * 7 * HOUR);
    }
    trainer.merge_profiles(&name("Bob"), &name("Ann")).unwrap();
    assert_eq!(trainer.profiles().unwrap(), ["Ann", "both"]);
    let progress = |profile| trainer.progress(&name(profile), 20 * DAY).unwrap();
    assert_eq!(progress("Ann"), progress("both"));
    let mistakes = |profile| trainer.mistakes(&name(profile), None).unwrap().into_iter().map(|it| it.time);
    assert!(mistakes("Ann").eq(mistakes("both")));
}

#[test]
fn a_merge_drops_imported_copies_but_no_answer_that_was_given() {
    let (trainer, _folder) = trainer();
    play(&trainer, "Ann", 1, 0);
    play(&trainer, "Bob", 1, 0);
    trainer.import(&export(&trainer, "Ann"), Some(&name("copy"))).unwrap();
    let answers = ["copy", "Bob"].map(|from| {
        trainer.merge_profiles(&name(from), &name("Ann")).unwrap();
        trainer.progress(&name("Ann"), 0).unwrap().total.answers
    });
    assert_eq!(answers, [1, 2]);
}

#[test]
fn an_open_drill_follows_a_rename_and_ends_with_its_profile() {
    let (trainer, _folder) = trainer();
    trainer.create_profile(&name("ann")).unwrap();
    let [first, second] = [(); 2].map(|()| trainer.next(&name("ann"), &practice("T11"), 0).unwrap().id);
    trainer.rename_profile(&name("ann"), &name("Ann")).unwrap();
    trainer.rename_profile(&name("ann"), &name("Anna")).unwrap();
    trainer.answer(&first, 0, 0).unwrap();
    assert_eq!(trainer.profiles().unwrap(), ["Anna"]);

    trainer.delete_profile(&name("Anna")).unwrap();
    assert!(matches!(trainer.answer(&second, 0, 0), Err(Error::UnknownDrill)));
    trainer.create_profile(&name("Anna")).unwrap();
    assert_eq!(trainer.progress(&name("Anna"), 0).unwrap(), trainer.progress(&name("nobody"), 0).unwrap());
}

#[test]
fn activity_is_counted_by_the_quarter_of_an_hour() {
    let (trainer, _folder) = trainer();
    [0, 900, 1799, 1800].into_iter().for_each(|now| play(&trainer, "Ann", 1, now));
    let activity = trainer.activity(&name("Ann"), 900).unwrap();
    assert_eq!(activity.iter().map(|it| (it.time, it.answers)).collect::<Vec<_>>(), [(900, 2), (1800, 1)]);
}
