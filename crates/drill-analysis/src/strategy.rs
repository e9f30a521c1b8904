//! A decision's strategy, by class of hand and for the suits of hero's class.

use drill_core::{GridCell, Strategy, SuitMate};
use drill_eval::HandClass;
use drill_solver::{Decision, HandPlay};

use crate::Node;

/// Less than this many combos counts as never getting to the decision.
const FEWEST_COMBOS: f32 = 0.005;

fn rounded(value: f32) -> f32 {
    (value * 1000.0).round() / 1000.0
}

/// How each class of hand plays, row by row.
pub fn strategy_grid(decision: &Decision) -> Vec<GridCell> {
    let mut sums = vec![vec![0.0; decision.actions.len()]; HandClass::COUNT];
    for play in &decision.hands {
        sums[play.hand.class().index()]
            .iter_mut()
            .zip(&play.strategy)
            .for_each(|(sum, share)| *sum += play.reach * share);
    }
    let cell = |(class, sums): (HandClass, Vec<f32>)| {
        let total: f32 = sums.iter().sum();
        let mix = sums.iter().filter(|_| total >= FEWEST_COMBOS).map(|sum| rounded(sum / total)).collect();
        GridCell { hand: class.to_string(), combos: rounded(total), mix }
    };
    HandClass::all().zip(sums).map(cell).collect()
}

pub(crate) fn strategy(node: &Node, hero: &HandPlay) -> Strategy {
    let decision = &node.decision;
    let mates = decision.hands.iter().filter(|play| {
        play.hand.class() == hero.hand.class() && play.hand != hero.hand && play.reach >= FEWEST_COMBOS
    });
    let shown = |play: &HandPlay| SuitMate { hand: play.hand.to_string(), mix: play.strategy.clone() };
    Strategy {
        actions: decision.actions.clone(),
        overall: node.overall.clone(),
        grid: strategy_grid(decision),
        suit_mates: [hero].into_iter().chain(mates).map(shown).collect(),
    }
}
