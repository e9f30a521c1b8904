//! What each river does to each hand.

use drill_core::Card;
use drill_eval::Board;

use crate::boards::AlikeHands;
use crate::lanes::{Lanes, Vector, flat, flat_mut};
use crate::layout::{Layout, Reached};
use crate::showdown::in_order;

/// For both players' hands in one row: how far a river moves the hand's worth from its mean over all rivers.
pub(super) struct Effects {
    pub(super) rivers: Vec<Reached>,
    pub(super) rows: Vec<Vec<Lanes>>,
    /// The dot product of each pair of rows.
    pub(super) products: Vec<Vec<f32>>,
}

pub(super) fn dot(one: &[Lanes], other: &[Lanes]) -> f32 {
    let sum = one.iter().zip(other).fold(Lanes::ZERO, |sum, (&one, &other)| sum + one * other);
    sum.0.iter().sum()
}

/// A guess at what a hand wins on the river, from the share of the opposing range that it beats. The best
/// hands win bets too, so it grows faster than that share.
fn worth(beaten: f32) -> f32 {
    beaten * beaten
}

/// Each hand's worth, and 0 where it holds a board card.
fn worths(layout: &Layout, board: &Board) -> Vec<Lanes> {
    let order = layout.hands.each_ref().map(|hands| in_order(&hands.combos, board));
    let of_side = |side: usize| {
        let weights = flat(&layout.hands[1 - side].weights);
        let weight = |&(_, hand): &(_, u16)| weights[usize::from(hand)];
        let total = order[1 - side].iter().map(weight).sum::<f32>().max(f32::MIN_POSITIVE);
        let mut others = order[1 - side].iter().peekable();
        let mut weaker = 0.0;
        let mut row = vec![Lanes::ZERO; layout.blocks(side)];
        for equals in order[side].chunk_by(|one, next| one.0 == next.0) {
            while let Some(other) = others.next_if(|other| other.0 < equals[0].0) {
                weaker += weight(other);
            }
            let tied: f32 = others.clone().take_while(|other| other.0 == equals[0].0).map(weight).sum();
            for &(_, hand) in equals {
                flat_mut(&mut row)[usize::from(hand)] = worth((weaker + tied / 2.0) / total);
            }
        }
        row
    };
    [of_side(0), of_side(1)].concat()
}

/// Gives like hands of each player their mean, in a row that holds both players' hands.
pub(super) fn average(layout: &Layout, alike: &[AlikeHands; 2], row: &mut [Lanes]) {
    let (oop, ip) = row.split_at_mut(layout.blocks(0));
    alike[0].average(oop);
    alike[1].average(ip);
}

/// For each hand, 1 where it fits the board.
fn fits(layout: &Layout, board: &Board) -> Vec<Lanes> {
    let of_side = |side: usize| {
        let mut row = vec![Lanes::ZERO; layout.blocks(side)];
        for (slot, hand) in flat_mut(&mut row).iter_mut().zip(&layout.hands[side].combos) {
            *slot = f32::from(!hand.set().overlaps(board.set()));
        }
        row
    };
    [of_side(0), of_side(1)].concat()
}

impl Effects {
    pub(super) fn of_rivers(layout: &Layout, turn: &Reached) -> Self {
        let alike = layout.hands.each_ref().map(|hands| AlikeHands::new(hands, &turn.symmetries));
        let rivers: Vec<_> = turn.next().collect();
        let mut rows: Vec<_> = rivers.iter().map(|river| worths(layout, &river.board)).collect();

        let rivers_for_a_hand = Card::ALL.len() - turn.board.cards().len() - 2;
        let mut mean = vec![Lanes::ZERO; rows[0].len()];
        for (river, row) in rivers.iter().zip(&rows) {
            let share = Lanes::all(river.likes as f32 / rivers_for_a_hand as f32);
            mean.iter_mut().zip(row).for_each(|(mean, &worth)| *mean += worth * share);
        }
        average(layout, &alike, &mut mean);

        // Squared errors then count by the hand's weight in its range.
        let mut importance = [&layout.hands[0].weights[..], &layout.hands[1].weights].concat();
        flat_mut(&mut importance).iter_mut().for_each(|weight| *weight = weight.sqrt());
        for (river, row) in rivers.iter().zip(&mut rows) {
            for (block, fits) in fits(layout, &river.board).into_iter().enumerate() {
                row[block] = (row[block] - mean[block]) * fits * importance[block];
            }
            average(layout, &alike, row);
        }
        let mut products = vec![vec![0.0; rows.len()]; rows.len()];
        for (one, other) in (0..rows.len()).flat_map(|one| (0..=one).map(move |other| (one, other))) {
            products[one][other] = dot(&rows[one], &rows[other]);
            products[other][one] = products[one][other];
        }
        Self { rivers, rows, products }
    }
}
