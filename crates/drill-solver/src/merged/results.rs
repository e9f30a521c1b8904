//! How each kind of hand does against each other, over all the rivers that neither holds.

use super::kinds::{Kind, TurnKinds};
use crate::lanes::{Lanes, Vector, row_of};
use crate::{ByPlayer, Player};

/// One kind of hand on each kind of river, with a river in each lane.
struct Runouts {
    strengths: Vec<Lanes>,
    held: Vec<Lanes>,
}

/// Shares of the rivers.
#[derive(Clone, Copy)]
pub(super) struct Results {
    /// Those won, less those lost.
    pub(super) margin: f32,
    pub(super) tied: f32,
}

impl Runouts {
    fn of(kind: &Kind) -> Self {
        Self {
            strengths: row_of(&kind.outcomes, |outcome| outcome.strength.map_or(0.0, |it| it.score().into())),
            held: row_of(&kind.outcomes, |outcome| outcome.held),
        }
    }

    fn against(&self, other: &Self, rivers: &[Lanes]) -> Results {
        let [mut won, mut lost, mut all] = [Lanes::ZERO; 3];
        for (block, &cards) in rivers.iter().enumerate() {
            let left = (cards - self.held[block] - other.held[block]).max(Lanes::ZERO);
            let lead = self.strengths[block] - other.strengths[block];
            won += lead.if_positive(left, Lanes::ZERO);
            lost += (Lanes::ZERO - lead).if_positive(left, Lanes::ZERO);
            all += left;
        }
        let [won, lost, all] = [won, lost, all].map(Lanes::sum);
        Results { margin: (won - lost) / all, tied: (all - won - lost) / all }
    }
}

/// For each kind of the first of a pair of players, its results against each kind of the other.
pub(super) fn results(turn: &TurnKinds, pair: ByPlayer<Player>) -> Vec<Vec<Results>> {
    let rivers = &row_of(&turn.rivers, |cards| cards.len() as f32);
    let runouts = pair.map(|player| turn.hands[player].kinds.iter().map(Runouts::of).collect::<Vec<_>>());
    let of_kind = |oop: &Runouts| runouts.ip.iter().map(|ip| oop.against(ip, rivers)).collect();
    runouts.oop.iter().map(of_kind).collect()
}
