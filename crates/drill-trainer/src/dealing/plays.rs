//! Mixes a subject's plays. Its skills that are due soonest often share one, which would give the answer away.

use std::collections::HashMap;

use drill_core::{Dice, Skill};
use drill_store::Time;

use super::candidate::{Candidate, Order};
use crate::schedule;

/// One of the plays that these skills name, each as likely as the next.
fn draw_a_play<'a>(skills: impl Iterator<Item = &'a Skill>, dice: &mut Dice) -> &'a str {
    let mut plays: Vec<_> = skills.filter_map(|skill| skill.play.as_deref()).collect();
    plays.sort_unstable();
    plays.dedup();
    dice.pick(&plays)
}

/// A skill of the chosen one's subject, with each play as likely as the next. A skill that is due stays.
pub(super) fn mixed<'a>(
    chosen: &'a Candidate,
    all: &[&'a Candidate],
    now: Time,
    dice: &mut Dice,
) -> &'a Candidate<'a> {
    if chosen.skill.play.is_none() || chosen.record.is_some_and(|record| record.due <= now) {
        return chosen;
    }
    let alike = all.iter().filter(|candidate| candidate.subject == chosen.subject);
    let play = draw_a_play(alike.clone().map(|candidate| &candidate.skill), dice);
    let rivals: Vec<_> = alike.filter(|candidate| candidate.skill.play.as_deref() == Some(play)).collect();
    let records: Vec<_> = rivals.iter().map(|candidate| (candidate.subject, candidate.record)).collect();
    schedule::pick(&records, now, dice).map_or(chosen, |place| rivals[place])
}

/// The key to deal for a leak. Where the leak's key names its play, each of the subject's plays is as likely as the
/// next, with the leak's kind of hand where that makes the play.
pub(super) fn for_the_leak(leak: &str, skills: &[Skill], dice: &mut Dice) -> String {
    let own_play = skills.iter().find(|skill| skill.key == leak).and_then(|skill| skill.play.as_deref());
    let Some(kind_of_hand) = own_play.and_then(|play| leak.strip_suffix(play)) else {
        return leak.to_owned();
    };
    let play = draw_a_play(skills.iter(), dice);
    let keys: Vec<_> =
        skills.iter().filter(|skill| skill.play.as_deref() == Some(play)).map(|skill| &skill.key).collect();
    let alike = keys.iter().copied().find(|key| key.strip_suffix(play) == Some(kind_of_hand));
    alike.unwrap_or_else(|| dice.pick(&keys)).clone()
}

/// The slow drills in the order in which to prepare them. After those that are due, subjects and plays take turns.
pub(super) fn upcoming<'a>(
    candidates: impl Iterator<Item = &'a Candidate<'a>>,
    now: Time,
    dice: &mut Dice,
) -> Vec<Order> {
    let due = |candidate: &Candidate| candidate.record.map_or(now + 1, |record| record.due);
    let mut candidates: Vec<_> = candidates.collect();
    candidates.sort_by_key(|candidate| due(candidate));
    let mut turns = HashMap::new();
    let rank = |candidate: &'a Candidate| {
        let turn: &mut u32 = turns.entry((candidate.subject, &candidate.skill.play)).or_default();
        *turn += 1;
        Some(((due(candidate).min(now + 1), *turn, dice.next_u64()), candidate.order()?))
    };
    let mut ranked: Vec<_> = candidates.into_iter().filter_map(rank).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, order)| order).collect()
}
