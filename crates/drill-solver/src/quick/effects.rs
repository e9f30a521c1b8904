//! What each river does to each hand.

use drill_core::Card;
use drill_eval::Board;

use crate::boards::AlikeHands;
use crate::lanes::{Lanes, Vector, flat, flat_mut, row_of};
use crate::layout::{Layout, Runout};
use crate::showdown::RankedHand;
use crate::{ByPlayer, Player};

const HOLE_CARDS: usize = 2;

/// For both players' hands in one row: how far a river moves the hand's worth from its mean over all rivers.
pub(super) struct Effects {
    pub(super) rivers: Vec<Runout>,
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
    let ranked = layout.ranked(board);
    joined(|player| {
        let weights = flat(&layout.hands[player.other()].weights);
        let weight = |other: &RankedHand| weights[other.place()];
        let opposing = &ranked[player.other()].weakest_first;
        let total = opposing.iter().map(weight).sum::<f32>().max(f32::MIN_POSITIVE);
        let mut others = opposing.iter().peekable();
        let mut weaker = 0.0;
        let mut row = vec![Lanes::ZERO; layout.blocks(player)];
        for equals in ranked[player].ties() {
            let strength = equals[0].strength;
            while let Some(other) = others.next_if(|other| other.strength < strength) {
                weaker += weight(other);
            }
            let tied: f32 = others.clone().take_while(|other| other.strength == strength).map(weight).sum();
            for hand in equals {
                flat_mut(&mut row)[hand.place()] = worth((weaker + tied / 2.0) / total);
            }
        }
        row
    })
}

/// One row that holds both players' hands.
fn joined(row: impl FnMut(Player) -> Vec<Lanes>) -> Vec<Lanes> {
    Player::ALL.map(row).concat()
}

/// Gives like hands of each player their mean, in a row that holds both players' hands.
pub(super) fn average(layout: &Layout, alike: &ByPlayer<AlikeHands>, row: &mut [Lanes]) {
    let (oop, ip) = row.split_at_mut(layout.blocks(Player::Oop));
    alike.oop.average(oop);
    alike.ip.average(ip);
}

/// For each hand, 1 where it fits the board.
fn fits(layout: &Layout, board: &Board) -> Vec<Lanes> {
    joined(|player| row_of(&layout.hands[player].combos, |hand| f32::from(!hand.set().overlaps(board.set()))))
}

impl Effects {
    pub(super) fn of_rivers(layout: &Layout, turn: &Runout) -> Self {
        let alike = layout.hands.as_ref().map(|hands| AlikeHands::new(hands, &turn.symmetries));
        let rivers: Vec<_> = turn.next().collect();
        let mut rows: Vec<_> = rivers.iter().map(|river| worths(layout, &river.board)).collect();

        let rivers_for_a_hand = Card::ALL.len() - turn.board.cards().len() - HOLE_CARDS;
        let mut mean = vec![Lanes::ZERO; rows[0].len()];
        for (river, row) in rivers.iter().zip(&rows) {
            let share = Lanes::all(river.alike_cards as f32 / rivers_for_a_hand as f32);
            mean.iter_mut().zip(row).for_each(|(mean, &worth)| *mean += worth * share);
        }
        average(layout, &alike, &mut mean);

        // Squared errors then count by the hand's weight in its range.
        let mut importance = joined(|player| layout.hands[player].weights.clone());
        flat_mut(&mut importance).iter_mut().for_each(|weight| *weight = weight.sqrt());
        for (river, row) in rivers.iter().zip(&mut rows) {
            for (block, fits) in fits(layout, &river.board).into_iter().enumerate() {
                row[block] = (row[block] - mean[block]) * fits * importance[block];
            }
            average(layout, &alike, row);
        }
        let mut products = vec![vec![0.0; rows.len()]; rows.len()];
        for one in 0..rows.len() {
            for other in 0..=one {
                products[one][other] = dot(&rows[one], &rows[other]);
                products[other][one] = products[one][other];
            }
        }
        Self { rivers, rows, products }
    }
}
