//! The boards of a quick flop solve: every turn, each with a few rivers that stand for all.

mod effects;
mod selection;

use drill_core::Card;
use effects::Effects;

use crate::boards::{BoardNode, Child};
use crate::lanes::{Lanes, flat_mut};
use crate::layout::{Hands, Layout, Reached};
use crate::threads::map_in_order;

/// For each turn. With fewer, the EVs of bets and raises are too noisy to grade by.
pub(crate) const RIVERS: usize = 6;

/// A river that is solved, and the chance that it is given.
struct Chosen {
    river: Reached,
    chance: f32,
}

pub(crate) fn boards(layout: &Layout, parallel: bool) -> BoardNode {
    let flop = &layout.start;
    let turns: Vec<_> = flop.next().collect();
    let effects = map_in_order(&turns, parallel, |turn| Effects::of_rivers(layout, turn));
    let chosen = selection::choose(layout, &turns, &effects);
    let turns: Vec<_> = turns.iter().zip(&chosen).collect();
    let child = |&(turn, rivers): &(&Reached, &Vec<Chosen>)| Child {
        chance: turn.likes as f32 * flop.chance_of_a_card(),
        node: turn_node(layout, turn, rivers),
    };
    let mut node = BoardNode::alone(layout, flop);
    node.children = map_in_order(&turns, parallel, child);
    node
}

fn turn_node(layout: &Layout, turn: &Reached, rivers: &[Chosen]) -> BoardNode {
    let child =
        |chosen: &Chosen| Child { chance: chosen.chance, node: BoardNode::alone(layout, &chosen.river) };
    let mut node = BoardNode::alone(layout, turn);
    node.children = rivers.iter().map(child).collect();
    node.shortfalls = Some(layout.hands.each_ref().map(|hands| shortfalls(hands, turn, rivers)));
    node
}

/// A hand that holds one of the few rivers meets only the others, so each of those must count for more.
fn shortfalls(hands: &Hands, turn: &Reached, rivers: &[Chosen]) -> Vec<Lanes> {
    let mut chances = [0.0; Card::ALL.len()];
    for Chosen { river, chance } in rivers {
        for card in turn.likes_of(river.last_card()).iter() {
            chances[card.index()] = chance / river.likes as f32;
        }
    }
    let mut factors = vec![Lanes::ZERO; hands.weights.len()];
    for (factor, hand) in flat_mut(&mut factors).iter_mut().zip(&hands.combos) {
        let [one, other] = hand.cards().map(|card| chances[card.index()]);
        *factor = 1.0 / (1.0 - (one + other));
    }
    factors
}
