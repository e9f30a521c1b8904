//! Sorts all players' hands on one river into buckets of strength.

use drill_eval::Strength;

use super::kinds::TurnKinds;
use crate::{ByPlayer, Player};

pub(super) const BUCKETS: usize = 16;

struct Ranked {
    strength: Strength,
    player: Player,
    kind: usize,
    /// Its share of all the ranges.
    share: f32,
}

/// The bucket of each kind of hand on a stratum of rivers, from the weakest. A bucket's hands count as tied.
///
/// Buckets are evenly wide in the square root of the share of hands that are stronger. So they are finest at the top,
/// where the hands of a big pot are.
pub(super) fn buckets(turn: &TurnKinds, rivers: &[usize]) -> ByPlayer<Vec<u8>> {
    let mut ranked = Vec::new();
    let players = turn.hands.players();
    for &player in players {
        let kinds = &turn.hands[player].kinds;
        let total = players.len() as f32 * kinds.iter().map(|kind| kind.weight).sum::<f32>();
        ranked.extend(kinds.iter().enumerate().filter_map(|(kind, it)| {
            Some(Ranked { strength: it.outcome(rivers).strength?, player, kind, share: it.weight / total })
        }));
    }
    ranked.sort_by_key(|hand| std::cmp::Reverse(hand.strength));
    let levels: Vec<_> = ranked.chunk_by(|one, next| one.strength == next.strength).collect();

    let mut buckets = turn.hands.as_ref().map(|hands| vec![0; hands.kinds.len()]);
    let mut bucket = BUCKETS - 1;
    let mut top = 0.0;
    let mut stronger = 0.0_f32;
    for (place, level) in levels.iter().enumerate() {
        let share: f32 = level.iter().map(|hand| hand.share).sum();
        let width = (1.0 - top) / (bucket + 1) as f32;
        let is_past_the_bucket = (stronger + share / 2.0).sqrt() - top > width;
        let has_room_to_spare = levels.len() - place <= bucket;
        if place > 0 && bucket > 0 && (is_past_the_bucket || has_room_to_spare) {
            bucket -= 1;
            top = stronger.sqrt();
        }
        level.iter().for_each(|hand| buckets[hand.player][hand.kind] = bucket as u8);
        stronger += share;
    }
    buckets
}
