//! Chooses each turn's few rivers, and their chances, so that their effects on every hand cancel out.

use super::effects::{Effects, average, dot};
use crate::Player;
use crate::boards::AlikeHands;
use crate::lanes::{Lanes, Vector};
use crate::layout::{Layout, Runout};

/// The rivers solved for each turn. With fewer, the EVs of bets and raises are too noisy to grade by.
pub(crate) const RIVERS: usize = 6;

pub(super) struct Chosen {
    pub(super) river: Runout,
    pub(super) chance: f32,
}

/// Chances are whole numbers of this many parts.
const PARTS: u32 = EVEN_PARTS * RIVERS as u32;
/// What a river starts with, and the least and most that it may have.
const EVEN_PARTS: u32 = 10;
const LEAST_PARTS: u32 = 5;
const MOST_PARTS: u32 = 15;
/// The share of the earlier turns' error that a turn tries to make up for.
const REPAYMENT: f32 = 0.5;

#[derive(Clone, Copy)]
struct Pick {
    /// Its place among the turn's rivers.
    river: usize,
    parts: u32,
}

type Sample = Vec<Pick>;

struct Scored {
    sample: Sample,
    error: f32,
}

struct Search<'a> {
    effects: &'a Effects,
    /// For each river, the dot product of its effects and the error that this turn is to make up for.
    with_debt: Vec<f32>,
}

impl Search<'_> {
    /// The squared error over all hands, less a constant.
    fn error(&self, sample: &Sample) -> f32 {
        let total: u32 = sample.iter().map(|pick| pick.parts).sum();
        let chance = |pick: &Pick| pick.parts as f32 / total as f32;
        let of_pick = |pick: &Pick| {
            let products = &self.effects.products[pick.river];
            let with_others: f32 = sample.iter().map(|other| chance(other) * products[other.river]).sum();
            chance(pick) * (with_others + 2.0 * self.with_debt[pick.river])
        };
        sample.iter().map(of_pick).sum()
    }

    fn unused(&self, sample: &Sample) -> impl Iterator<Item = usize> {
        (0..self.effects.rivers.len()).filter(|&river| sample.iter().all(|pick| pick.river != river))
    }

    /// The samples that differ by one river, or by one part.
    fn neighbours(&self, sample: &Sample) -> Vec<Sample> {
        let mut neighbours = Vec::new();
        for place in 0..sample.len() {
            for river in self.unused(sample) {
                let mut swapped = sample.clone();
                swapped[place].river = river;
                neighbours.push(swapped);
            }
            for other in (0..sample.len()).filter(|&other| other != place) {
                if sample[place].parts > LEAST_PARTS && sample[other].parts < MOST_PARTS {
                    let mut shifted = sample.clone();
                    shifted[place].parts -= 1;
                    shifted[other].parts += 1;
                    neighbours.push(shifted);
                }
            }
        }
        neighbours
    }

    fn best_of(&self, samples: Vec<Sample>) -> Sample {
        let scored = samples.into_iter().map(|sample| Scored { error: self.error(&sample), sample });
        let best = scored.min_by(|one, other| one.error.total_cmp(&other.error));
        best.expect("a turn has more rivers than are chosen").sample
    }

    /// Adds the best river until there are enough, and then improves the sample while it can.
    fn run(&self) -> Sample {
        let mut sample = Sample::new();
        while sample.len() < RIVERS {
            let with = |river| [&sample[..], &[Pick { river, parts: EVEN_PARTS }]].concat();
            sample = self.best_of(self.unused(&sample).map(with).collect());
        }
        loop {
            let next = self.best_of(self.neighbours(&sample));
            if self.error(&next) >= self.error(&sample) {
                return sample;
            }
            sample = next;
        }
    }
}

/// Each turn also makes up for some of the error of those before it, so that little is left on the flop.
pub(super) fn choose(layout: &Layout, turns: &[Runout], effects: &[Effects]) -> Vec<Vec<Chosen>> {
    let alike = layout.hands.as_ref().map(|hands| AlikeHands::new(hands, &layout.start.symmetries));
    let mut debt = vec![Lanes::ZERO; layout.blocks(Player::Oop) + layout.blocks(Player::Ip)];
    let for_turn = |(turn, effects): (&Runout, &Effects)| {
        let with_debt = effects.rows.iter().map(|row| REPAYMENT * dot(row, &debt)).collect();
        let sample = Search { effects, with_debt }.run();
        let chosen = |&Pick { river, parts }: &Pick| {
            let chance = parts as f32 / PARTS as f32;
            let weight = Lanes::all(chance * turn.alike_cards as f32);
            debt.iter_mut().zip(&effects.rows[river]).for_each(|(debt, &effect)| *debt += effect * weight);
            Chosen { river: effects.rivers[river].clone(), chance }
        };
        let chosen = sample.iter().map(chosen).collect();
        average(layout, &alike, &mut debt);
        chosen
    };
    turns.iter().zip(effects).map(for_turn).collect()
}
