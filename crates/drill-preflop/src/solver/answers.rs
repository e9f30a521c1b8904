//! How the rest of the table answers a raise.

use drill_table::Action;

use super::ending::Ending;
use super::held::Held;
use super::row::Row;
use super::solved::Solved;
use super::tree::Node;
use super::walk::{Policy, with_locks};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Answers {
    /// For each of the raiser's classes, how often everyone folds.
    pub(super) folds: Row,
    /// The hands that are first to call or raise, in proportion, with 1 for the commonest.
    pub(super) going_on: Row,
}

impl Answers {
    /// `next` follows the raise. `None` where the raise cannot win the pot at once.
    pub(super) fn new(solved: &Solved, ranges: &[Row], mut next: Node) -> Option<Self> {
        let tree = &solved.game.tree;
        let mut folds = Row::all(1.0);
        let mut going_on = Row::ZERO;
        let mut chance = 1.0;
        while let Node::Turn(place) = next {
            let turn = &tree.turns[place];
            let fold = turn.branches.iter().position(|branch| branch.action == Action::Fold)?;
            let all = Held::new(ranges[turn.seat]);
            let folding =
                Held::new(all.weights * &with_locks(turn, &solved.strategy.shares(turn, &all.weights))[fold]);
            let combos = Some(all.combos).filter(|&combos| combos > 0.0)?;
            going_on.add_scaled(&(all.weights - &folding.weights), chance / combos);
            folds = folds * &folding.met.over(&all.met);
            chance *= folding.combos / combos;
            next = turn.branches[fold].next;
        }
        let most = going_on.classes().iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        matches!(next, Node::Ending(place) if matches!(tree.endings[place], Ending::Uncontested(_)))
            .then(|| Self { folds, going_on: going_on.map(|weight| (weight / most).clamp(0.0, 1.0)) })
    }
}
