//! A player who never looks at the hole cards.

use std::collections::HashMap;

use drill_core::{Cards, TrainingTopic};

use crate::*;

const SECONDS_PER_DRILL: Time = 20;
const DRILLS: Time = 150;

/// How often each option has been right, in situations described more and less closely.
#[derive(Default)]
struct BlindPlayer(HashMap<String, [u32; 3]>);

/// From the closest description. None holds hero's cards or the hint, which describes them.
fn descriptions(question: &Question) -> [String; 4] {
    let story = question.text.split(" Hint:").next().unwrap().replace(&Cards(&question.hand).to_string(), "");
    let ranks: Vec<_> = question.board.iter().map(|card| card.rank).collect();
    let seat = question.seats.iter().find(|seat| seat.is_hero).unwrap().position;
    let options = &question.options;
    [story, format!("{seat} {ranks:?} {options:?}"), format!("{seat} {options:?}"), String::new()]
}

impl BlindPlayer {
    fn choose(&self, question: &Question) -> usize {
        let known: Vec<_> = descriptions(question).iter().filter_map(|it| self.0.get(it)).collect();
        let evidence = |&option: &usize| known.iter().map(|rights| rights[option]).collect::<Vec<_>>();
        (0..question.options.len()).max_by_key(evidence).unwrap()
    }

    fn learn(&mut self, answer: &Answer) {
        for description in descriptions(&answer.question) {
            let rights = self.0.entry(description).or_default().iter_mut();
            rights
                .zip(&answer.solution.options)
                .for_each(|(count, it)| *count += u32::from(it.grade != Grade::Mistake));
        }
    }
}

fn mastery(trainer: &Trainer, topic: TrainingTopic, now: Time) -> f32 {
    let progress = trainer.progress(&ProfileName::default(), now).unwrap();
    progress.subjects.iter().find(|it| it.subject.name() == topic.feature()).unwrap().mastery
}

fn highest_mastery(topic: TrainingTopic) -> f32 {
    let (trainer, _folder) = trainer();
    let mut player = BlindPlayer::default();
    let mut most = 0.0_f32;
    for now in (0..DRILLS).map(|drill| drill * SECONDS_PER_DRILL) {
        let prompt = trainer.next(&ProfileName::default(), &practice(topic.feature()), now).unwrap();
        player.learn(&trainer.answer(&prompt.id, player.choose(&prompt.question), now).unwrap());
        most = most.max(mastery(&trainer, topic, now));
    }
    println!("T{}: mastery reached {:.0}%", topic.number(), 100.0 * most);
    most
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_blind_player_does_not_master_a_topic() {
    assert!(highest_mastery(TrainingTopic::BigBlindDefense) < 0.5);
}

#[test]
#[ignore = "takes some minutes of solving"]
fn nor_any_other_topic_whose_answer_is_computed() {
    let topics = TrainingTopic::ALL.iter();
    let masteries: Vec<_> = topics.map(|&topic| highest_mastery(topic)).collect();
    assert!(masteries.iter().all(|&mastery| mastery < 0.5));
}

#[test]
fn a_player_who_is_always_right_does() {
    let (trainer, _folder) = trainer();
    let times = (0..80).map(|drill| drill * 6 * HOUR);
    let last = times.map(|now| answer(&trainer, &practice("T11"), Grade::Best, now).time).max().unwrap();
    assert!(mastery(&trainer, TrainingTopic::SqueezePlay, last) > 0.85);
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_skills_that_are_due_soonest_do_not_make_one_play_always_right() {
    let (trainer, _folder) = trainer();
    let play = |answer: &Answer| answer.solution.key.rsplit(':').next().unwrap().to_owned();
    let mut in_a_day = practice("T3");
    in_a_day.difficulty = Some(drill_core::DifficultyLevel::Intermediate);
    let mut plays = Vec::new();
    for now in 0..120 {
        let answered = answer(&trainer, &in_a_day, Grade::Best, now);
        // Practising the folds again a day later puts them off, and leaves only calls among those due soonest.
        if now < 40 && play(&answered) == "folds" {
            let mut again = in_a_day.clone();
            again.key = Some(answered.solution.key.clone());
            answer(&trainer, &again, Grade::Best, now + DAY);
        }
        plays.push(play(&answered));
    }
    let folds = plays[60..].iter().filter(|play| *play == "folds").count();
    assert!((10..=50).contains(&folds), "{plays:?}");
}
