//! A decision of the table's, found in a solved street.

use std::sync::Arc;

use drill_core::Dice;
use drill_eval::Combo;
use drill_solver::{Action, ByPlayer, HandPlay, Prizes};
use drill_table::{Legal, Setup, Table};

use crate::prizes::prizes;
use crate::{BadStakes, Hero, Node, Stage, Start, table_action};

/// In pots. In a played hand, a smaller loss may come from the ranges alone.
const RANGE_ERROR: f32 = 0.04;
/// The same with three players, whose game may also have equilibria that differ.
const THREE_WAY_ERROR: f32 = 0.06;

/// A player's hand at a decision of a solved street.
#[derive(Clone, Debug)]
pub struct Located {
    pub stage: Arc<Stage>,
    /// The action that was to be weighed, among the node's.
    pub weighed: Option<usize>,
    /// That action, and any that the tree holds after it.
    pub next: Vec<Action>,
    /// Whether the hand so far has an action that the solver seldom takes, whose range is made up.
    pub has_strayed: bool,
    /// The table's seat of each of the stage's players.
    pub seats: ByPlayer<usize>,
    /// That of the stage's street.
    pub(crate) start: Start,
    pub(crate) line: Vec<Action>,
    pub(crate) hero: Hero,
    pub(crate) stand_ins: Vec<String>,
}

impl Located {
    pub fn node(&self) -> &Node {
        self.stage.node(&self.line).expect("the tree holds the line")
    }

    /// The decision, with an error that allows for its ranges being only a model of the real ones.
    pub fn node_to_grade(&self) -> Node {
        let node = self.node();
        let error = if self.seats.is_three_way() { THREE_WAY_ERROR } else { RANGE_ERROR };
        Node { error: node.error.max(error * node.decision.pot as f32), ..node.clone() }
    }

    /// What this street's chips would be worth with the prizes and bounties of a setup. `None` where only their number counts.
    pub fn prizes(&self, table: &Table, stakes: &Setup) -> Result<Option<Prizes>, BadStakes> {
        prizes(table, &self.start, self.seats, stakes)
    }

    pub fn play(&self) -> &HandPlay {
        self.node().play(self.hero.hand).expect("the range holds hero's hand")
    }

    /// The same decision with another hand. `None` where the range lacks it.
    pub fn with_hand(&self, hand: Combo) -> Option<Self> {
        self.node().play(hand).map(|_| Self { hero: Hero { hand, ..self.hero.clone() }, ..self.clone() })
    }

    /// A legal action, drawn from the hand's strategy.
    pub fn sample(&self, legal: &Legal, dice: &mut Dice) -> drill_table::Action {
        let actions = self.node().decision.actions.iter().copied();
        let choices: Vec<_> = actions.zip(self.play().strategy.iter().copied()).collect();
        table_action(dice.pick_weighted(&choices).expect("a strategy adds up to 1"), legal)
    }
}
