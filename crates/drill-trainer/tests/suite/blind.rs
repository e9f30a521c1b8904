//! A player who never looks at the hole cards.

use std::collections::HashMap;

use drill_core::{Cards, TrainingTopic};

use crate::*;

const SECONDS_PER_DRILL: Time = 20;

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
    progress.subjects.iter().find(|it| it.subject == Subject::Topic(topic)).unwrap().mastery
}

fn assert_stays_under_half(topic: TrainingTopic, drills: Time) {
    let (trainer, _folder) = trainer();
    let mut player = BlindPlayer::default();
    let mut most = 0.0_f32;
    for now in (0..drills).map(|drill| drill * SECONDS_PER_DRILL) {
        let prompt = trainer.next(&ProfileName::default(), &practice(topic.feature()), now).unwrap();
        player.learn(&trainer.answer(&prompt.id, player.choose(&prompt.question), now).unwrap());
        most = most.max(mastery(&trainer, topic, now));
    }
    println!("T{}: mastery reached {:.0}%", topic.number(), 100.0 * most);
    assert!(most < 0.5, "{topic}: {most}");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_blind_player_does_not_master_a_topic() {
    assert_stays_under_half(TrainingTopic::BigBlindDefense, 150);
}

#[test]
#[ignore = "takes some minutes of solving"]
fn nor_any_other_topic_whose_answer_is_computed() {
    let topics = TrainingTopic::ALL.iter().filter(|&&topic| topic != TrainingTopic::MultiwayPot);
    topics.for_each(|&topic| assert_stays_under_half(topic, 150));
}

#[test]
fn a_player_who_is_always_right_does() {
    let (trainer, _folder) = trainer();
    let times = (0..80).map(|drill| drill * 6 * HOUR);
    let last = times.map(|now| answer(&trainer, &practice("T11"), Grade::Best, now).time).max().unwrap();
    assert!(mastery(&trainer, TrainingTopic::SqueezePlay, last) > 0.85);
}
