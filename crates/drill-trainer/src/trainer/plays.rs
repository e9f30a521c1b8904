//! Mixes a topic's plays. Its skills that are due soonest often share one, which would give the answer away.

use std::collections::HashMap;

use drill_core::Dice;

use super::candidates::{Candidate, Deal};
use crate::topic_drills::{TopicOrder, play_of};
use crate::{Time, schedule};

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
