use std::io::{Seek, Write};
use std::time::Duration;

use drill_bots::{Archetype, SkillLevel};
use drill_core::{Position, Street};
use drill_table::Action;

use crate::*;

pub(crate) const STARS: &str = include_str!("../../../../xtask/samples/pokerstars.txt");

pub(crate) fn import(trainer: &Trainer, profile: &str, text: &str) -> ImportedHands {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
    trainer.import_hands(&name(profile), false, "night.txt", file, None, 0).unwrap()
}

pub(crate) fn all_of(profile: &str) -> HandFilter {
    HandFilter { profile: name(profile), ..HandFilter::default() }
}

/// Waits for the reviews in the background.
pub(crate) fn reviewed(trainer: &Trainer, filter: &HandFilter) -> HandList {
    loop {
        let list = trainer.hands(filter).unwrap();
        if list.reviewed == list.stored {
            return list;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn numbers(list: HandList) -> Vec<String> {
    list.hands.into_iter().map(|hand| hand.number).collect()
}

#[test]
fn hands_are_stored_once_reviewed_and_found_again() {
    let (trainer, folder) = trainer();
    let first = import(&trainer, "Ann", &STARS.replace("collected $0.25", "collected $0.35"));
    assert_eq!((first.added, first.refused), (2, 1));
    assert!(first.refusals[0].starts_with("night.txt: hand 103, line"));
    let again = import(&trainer, "Ann", &STARS.replace('\n', "\r\n"));
    assert_eq!((again.added, again.already_there), (1, 2));
    drop(trainer);

    let trainer = Trainer::open(folder.path()).unwrap();
    let mut filter = all_of("ann");
    let list = reviewed(&trainer, &filter);
    let lost: f64 = list.hands.iter().map(|hand| hand.score.unwrap().ev_lost).sum();
    assert_eq!(numbers(list), ["102", "101", "103"]);
    assert!(lost > 10.0 && (trainer.hand_leaks(&filter).unwrap().total.ev_lost - lost).abs() < 1e-6);
    filter.order = HandOrder::Newest;
    assert_eq!(numbers(reviewed(&trainer, &filter)), ["103", "102", "101"]);
    filter.mistake_on = Some(Street::Flop);
    assert_eq!(numbers(reviewed(&trainer, &filter)), ["102"]);
    filter.seat = Some(Position::SB);
    assert_eq!(reviewed(&trainer, &filter).fitting, 0);
    assert_eq!(reviewed(&trainer, &all_of("Bo")).stored, 0);
}

#[test]
fn a_replay_has_a_step_for_each_verdict_and_hides_cards_until_they_are_shown() {
    let (trainer, _folder) = trainer();
    import(&trainer, "Ann", include_str!("../../../../xtask/samples/ggpoker.txt"));
    let id = trainer.hands(&all_of("Ann")).unwrap().hands[0].id;
    let replay = trainer.replay(id).unwrap();
    let (last, earlier) = replay.steps.split_last().unwrap();
    assert!(earlier.iter().all(|step| step.seats[1..].iter().all(|seat| seat.cards.is_none())));
    assert!(last.is_over && last.lines == replay.log.len() && last.seats[2].cards.is_some());
    let own_turns: Vec<_> =
        earlier.iter().filter(|step| step.acting == Some(0)).map(|step| step.turn).collect();
    let decisions = trainer.review_hand(id, Stop::default()).unwrap();
    assert_eq!(decisions.iter().map(|it| it.verdict.turn).collect::<Vec<_>>(), own_turns);
    assert!(matches!(
        trainer.review_hand(id, Stop::new(true.into())),
        Err(Error::Play(drill_play::Error::Stopped))
    ));
    assert!(matches!(trainer.replay(id + 1), Err(Error::Store(drill_store::Error::UnknownHand))));
}

#[test]
fn a_mistake_is_drilled_until_it_is_mended_and_then_with_other_hands() {
    let (trainer, _folder) = trainer();
    let (ann, wanted) = (name("Ann"), practice("my-flop-mistakes"));
    assert!(trainer.next(&ann, &wanted, 0).unwrap_err().to_string().contains("no such mistake"));
    import(&trainer, "Ann", STARS);
    reviewed(&trainer, &all_of("Ann"));
    let play =
        |choice, now| trainer.answer(&trainer.next(&ann, &wanted, now).unwrap().id, choice, now).unwrap();

    let folded = play(0, 0);
    assert_eq!(
        (folded.grade, drill_core::Cards(&folded.question.hand).to_string()),
        (Grade::Mistake, "Jh Jd".into())
    );
    assert_eq!(trainer.progress(&ann, HOUR).unwrap().due, 1);
    let called = play(1, HOUR);
    assert_eq!((called.grade, called.question.hand), (Grade::Best, folded.question.hand));
    let other = play(0, DAY);
    assert_ne!(other.question.hand, folded.question.hand);
    assert_eq!((&other.question.board, &other.solution.key), (&folded.question.board, &folded.solution.key));

    let mut linked = wanted.clone();
    (linked.seed, linked.difficulty) = (Some(other.question.seed), Some(other.question.difficulty));
    assert_eq!(trainer.next(&ann, &linked, DAY).unwrap().question, other.question);
    assert!(trainer.next(&name("Bo"), &linked, DAY).is_err());

    let mut export = Vec::new();
    trainer.export(&ann, &mut export).unwrap();
    assert_eq!(trainer.import(str::from_utf8(&export).unwrap(), Some(&name("Cy"))).unwrap().added, 3);

    assert!(trainer.delete_hands(&all_of("Ann"), 2).is_err());
    trainer.delete_hands(&all_of("Ann"), 3).unwrap();
    let progress = trainer.progress(&ann, 9 * DAY).unwrap();
    assert_eq!((progress.total.answers, progress.due), (3, 0));
    assert_eq!(progress.subjects.last().unwrap().keys[0].skill, "The spot of Jh Jd on Js 8s 3s");
}

#[test]
fn an_export_and_a_merge_add_no_hand_twice() {
    let (trainer, _folder) = trainer();
    import(&trainer, "Ann", STARS);
    import(&trainer, "Ann", &include_str!("../../../../xtask/samples/888.txt").replace("401", "101"));
    let mut export = Vec::new();
    trainer.export_hands(&all_of("Ann"), &mut export).unwrap();
    let export = String::from_utf8(export).unwrap();
    assert_eq!(import(&trainer, "Ann", &export).already_there, 4);
    assert_eq!(import(&trainer, "Bo", STARS).added, 3);
    reviewed(&trainer, &all_of("Ann"));

    trainer.merge_profiles(&name("Ann"), &name("Bo")).unwrap();
    assert_eq!(reviewed(&trainer, &all_of("Bo")).stored, 4);
    trainer.next(&name("Bo"), &practice("my-flop-mistakes"), 0).unwrap();
    trainer.delete_profile(&name("Bo")).unwrap();
    assert_eq!(import(&trainer, "Bo", &export).added, 4);
}

#[test]
fn a_table_hand_is_kept_once_in_a_database_of_the_first_release() {
    let folder = released();
    let trainer = Trainer::open(folder.path()).unwrap();
    let profile = trainer.profiles().unwrap().remove(0);
    let before = trainer.progress(&name(&profile), 0).unwrap().total;
    let mut session =
        Session::new(&table_of([(Some(Archetype::Nit), SkillLevel::Medium)]), 7, &BOT_CHARTS).unwrap();
    assert_eq!(session.finished_hand(), None);
    session.play(session.state().turn, Some(Action::Fold)).unwrap();
    for _ in 0..2 {
        trainer.keep_hand(&name(&profile), &session.finished_hand().unwrap(), 0).unwrap();
    }
    assert_eq!(import(&trainer, &profile, session.histories()).already_there, 1);
    let list = reviewed(&trainer, &all_of(&profile));
    assert_eq!((list.stored, list.hands[0].net, &list.sources[0][..]), (1, Some(-0.5), "Practice table"));
    assert!(before.answers > 0 && trainer.progress(&name(&profile), 0).unwrap().total == before);
}
