//! The boards of a quick flop solve: every turn, each with a few rivers that stand for all.

mod effects;
mod selection;

use drill_core::Card;
use effects::Effects;
use selection::Chosen;
pub(crate) use selection::RIVERS;

use crate::boards::{BoardNode, Child};
use crate::lanes::{Lanes, row_of};
use crate::layout::{Hands, Layout, Runout};
use crate::threads::map_in_order;

pub(crate) fn boards(layout: &Layout, parallel: bool) -> BoardNode {
    let flop = &layout.start;
    let turns: Vec<_> = flop.next().collect();
    let effects = map_in_order(&turns, parallel, |turn| Effects::of_rivers(layout, turn));
    let chosen = selection::choose(layout, &turns, &effects);
    let turns: Vec<_> = turns.iter().zip(&chosen).collect();
    let child = |&(turn, rivers): &(&Runout, &Vec<Chosen>)| Child {
        chance: turn.alike_cards as f32 * flop.chance_of_a_card(),
        node: turn_node(layout, turn, rivers),
    };
    let mut node = BoardNode::alone(layout, flop);
    node.children = map_in_order(&turns, parallel, child);
    node
}

fn turn_node(layout: &Layout, turn: &Runout, rivers: &[Chosen]) -> BoardNode {
    let child =
        |chosen: &Chosen| Child { chance: chosen.chance, node: BoardNode::alone(layout, &chosen.river) };
    let mut node = BoardNode::alone(layout, turn);
    node.children = rivers.iter().map(child).collect();
    node.blocker_factors = Some(layout.hands.as_ref().map(|hands| blocker_factors(hands, turn, rivers)));
    node
}

/// A hand that holds one of the few rivers meets only the others, so each of those must count for more.
fn blocker_factors(hands: &Hands, turn: &Runout, rivers: &[Chosen]) -> Vec<Lanes> {
    let mut chances = [0.0; Card::ALL.len()];
    for Chosen { river, chance } in rivers {
        for card in turn.cards_like(river.last_card()).iter() {
            chances[card.index()] = chance / river.alike_cards as f32;
        }
    }
    row_of(&hands.combos, |hand| {
        let [one, other] = hand.cards().map(|card| chances[card.index()]);
        1.0 / (1.0 - (one + other))
    })
}
