//! Names a part of villain's range as a player would.

use std::collections::BTreeMap;

use drill_core::{Phrase, phrase};
use drill_eval::{Board, Combo, HandKind};

const MOST_NAMES: usize = 3;
/// Names are added until they cover this share of the part.
const ENOUGH: f32 = 0.7;
/// A smaller kind is not named beside a larger one.
const LEAST_NAMED: f32 = 0.1;
const MOST: f32 = 0.5;
const ALL: f32 = 0.999;

/// Reads `mostly top pair and flush draws`, the largest kind first. `None` where no hand has weight.
pub(super) fn names(hands: impl Iterator<Item = (Combo, f32)>, board: &Board) -> Option<Phrase> {
    let mut weights = BTreeMap::<HandKind, f32>::new();
    for (hand, weight) in hands.filter(|&(_, weight)| weight > 0.0) {
        *weights.entry(HandKind::of(hand, board)?).or_default() += weight;
    }
    let total: f32 = weights.values().sum();
    let mut kinds: Vec<_> = weights.into_iter().map(|(kind, weight)| (kind, weight / total)).collect();
    kinds.sort_by(|one, other| other.1.total_cmp(&one.1));

    let mut named = Vec::new();
    let mut covered = 0.0;
    for (kind, share) in kinds.into_iter().take(MOST_NAMES) {
        if named.is_empty() || covered < ENOUGH && share >= LEAST_NAMED {
            named.push(kind.phrase());
            covered += share;
        }
    }
    let kinds = Phrase::list(named)?;
    Some(match covered {
        ALL.. => phrase!("hands.all", "{kinds}", kinds),
        _ if covered > MOST => phrase!("hands.mostly", "mostly {kinds}", kinds),
        _ => phrase!("hands.such-as", "such as {kinds}", kinds),
    })
}
