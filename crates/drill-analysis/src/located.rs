//! A decision of the table's, found in a solved street.

use std::sync::Arc;

use drill_core::Dice;
use drill_eval::Combo;
use drill_solver::{Action, HandPlay};
use drill_table::Legal;

use crate::{Node, Stage, Verdict, table_action};

/// A player's hand at a decision of a solved street.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Located {
    /// The street.
    pub stage: Arc<Stage>,
    /// The action that was to be weighed, among the node's.
    pub weighed: Option<usize>,
    pub(crate) line: Vec<Action>,
    pub(crate) hand: Combo,
    pub(crate) stand_ins: Vec<String>,
}

impl Located {
    /// The decision.
    pub fn node(&self) -> &Node {
        self.stage.node(&self.line).expect("the tree holds the line")
    }

    /// How the hand plays it.
    pub fn play(&self) -> &HandPlay {
        self.node().play(self.hand).expect("the range holds hero's hand")
    }

    /// The same decision with another hand. `None` where the range lacks it.
    pub fn with_hand(&self, hand: Combo) -> Option<Self> {
        self.node().play(hand).map(|_| Self { hand, ..self.clone() })
    }

    /// A legal action, drawn from the hand's strategy.
    pub fn sample(&self, legal: &Legal, dice: &mut Dice) -> drill_table::Action {
        let actions = self.node().decision.actions.iter().copied();
        let choices: Vec<_> = actions.zip(self.play().strategy.iter().copied()).collect();
        table_action(dice.pick_weighted(&choices).expect("a strategy adds up to 1"), legal)
    }

    /// The verdict on the weighed action, or with none on the best.
    pub fn verdict(&self) -> Verdict {
        Verdict::new(self.node(), self.play(), self.weighed, self.stage.basis(), self.stand_ins.clone())
    }
}
