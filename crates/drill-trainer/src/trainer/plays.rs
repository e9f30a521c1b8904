//! Mixes a topic's plays. Its skills that are due soonest often share one, which would give the answer away.

use std::collections::HashMap;

use drill_core::Dice;
use drill_gen::Dealing;
use drill_gen::any_hand::is_computed;

use super::Practice;
use super::candidates::{Candidate, Deal};
use crate::subject::topic_keys;
use crate::topic_drills::{TopicOrder, play_of};
use crate::{Subject, Time, schedule};

fn order_of(candidate: &Candidate) -> Option<TopicOrder> {
    if let Deal::AnyHand(order) = candidate.deal { Some(order) } else { None }
}

/// A skill of the chosen one's topic, with each play as likely as the next. A skill that is due stays.
pub(super) fn mixed<'a>(
    chosen: &'a Candidate,
    all: &[&'a Candidate],
    now: Time,
    dice: &mut Dice,
) -> &'a Candidate {
    let is_due = chosen.skill.is_some_and(|skill| skill.due <= now);
    if is_due || order_of(chosen).is_none() {
        return chosen;
    }
    let play = |candidate: &Candidate| {
        order_of(candidate).filter(|_| candidate.subject == chosen.subject).map(|order| play_of(order.key))
    };
    let mut plays: Vec<_> = all.iter().filter_map(|candidate| play(candidate)).collect();
    plays.sort_unstable();
    plays.dedup();
    let drawn = dice.pick(&plays);
    let rivals: Vec<_> = all.iter().filter(|candidate| play(candidate) == Some(drawn)).collect();
    let skills: Vec<_> = rivals.iter().map(|candidate| (candidate.subject, candidate.skill)).collect();
    schedule::pick(&skills, now, dice).map_or(chosen, |place| rivals[place])
}

/// The practice with one key in the place of its leak. An any-hand key names its answer, so each of the topic's
/// plays is as likely as the next, with the leak's kind of hand where that makes the play.
pub(super) fn for_the_leak(practice: &Practice, dice: &mut Dice) -> Practice {
    let Some(leak) = practice.leak.as_deref() else { return practice.clone() };
    let keys: Vec<_> = match practice.subjects[..] {
        [Subject::Topic(topic)] if is_computed(topic) => {
            topic_keys(topic, Dealing::AnyHand).map(|it| it.key).collect()
        }
        _ => Vec::new(),
    };
    let mut key = leak;
    if keys.contains(&leak) {
        let mut plays: Vec<_> = keys.iter().map(|key| play_of(key)).collect();
        plays.dedup();
        let play = dice.pick(&plays);
        let with_the_play: Vec<_> = keys.into_iter().filter(|key| play_of(key) == play).collect();
        let kind = leak.strip_suffix(play_of(leak));
        let alike = with_the_play.iter().copied().find(|key| key.strip_suffix(play) == kind);
        key = alike.unwrap_or_else(|| dice.pick(&with_the_play));
    }
    Practice { key: Some(key.to_owned()), leak: None, ..practice.clone() }
}

/// The any-hand drills in the order in which to prepare them. After those that are due, the plays take turns.
pub(super) fn upcoming_topics(candidates: &[Candidate], now: Time, dice: &mut Dice) -> Vec<TopicOrder> {
    let due = |candidate: &Candidate| candidate.skill.map_or(now + 1, |skill| skill.due);
    let mut orders: Vec<_> = candidates.iter().filter_map(|it| Some((due(it), order_of(it)?))).collect();
    orders.sort_by_key(|&(due, _)| due);
    let mut turns = HashMap::new();
    let rank = |(due, order): (Time, TopicOrder)| {
        let turn: &mut u32 = turns.entry((order.topic, play_of(order.key))).or_default();
        *turn += 1;
        ((due.min(now + 1), *turn, dice.next_u64()), order)
    };
    let mut ranked: Vec<_> = orders.into_iter().map(rank).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, order)| order).collect()
}
