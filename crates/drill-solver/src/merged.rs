//! All the rivers of a turn, merged into a small game. It ends a quick flop, and starts a full solve.
//!
//! A hand's value after the turn has two parts. What it wins if the river is checked down is counted over every river,
//! with card removal. What the river's betting adds to that comes from a game between a few buckets of strength.

mod betting;
mod buckets;
mod check_down;
mod heads_up;
mod kinds;
mod lines;
mod results;
mod showdown;
mod strata;
mod three_way;
mod usual_gains;

use betting::Betting;
use check_down::CheckDown;
use heads_up::HeadsUp;
use kinds::TurnKinds;
use strata::strata;
use three_way::ThreeWay;

use crate::boards::{BoardNode, Rivers};
use crate::layout::{Layout, Runout};
use crate::pass::{Pass, Rows};

/// What joins the turn's lines to the buckets and the check-down.
enum Joint {
    HeadsUp(Box<HeadsUp>),
    ThreeWay(Box<ThreeWay>),
}

pub(crate) struct MergedRivers {
    kinds: TurnKinds,
    betting: Betting,
    joint: Joint,
}

impl MergedRivers {
    pub(crate) fn new(layout: &Layout, turn: &Runout, rivers: Rivers) -> Self {
        let kinds = TurnKinds::new(layout, &turn.board);
        let tree = &layout.trees[turn.depth];
        let joint = match layout.is_three_way() {
            false => Joint::HeadsUp(Box::new(HeadsUp::new(layout, tree, &kinds))),
            true => Joint::ThreeWay(Box::new(ThreeWay::new(layout, tree, &kinds))),
        };
        Self { betting: Betting::new(layout, &kinds, strata(&turn.board, rivers)), joint, kinds }
    }

    /// About how many bytes it takes.
    pub(crate) fn bytes(layout: &Layout, turn: &Runout, rivers: Rivers) -> usize {
        CheckDown::bytes(layout) + Betting::bytes(layout, strata(&turn.board, rivers).len())
    }

    /// Adds the value of each line that leaves the turn to the player's rows.
    pub(crate) fn add_values(&self, pass: &Pass, turn: &mut Rows) {
        match &self.joint {
            Joint::HeadsUp(joint) => joint.add_values(self, pass, turn),
            Joint::ThreeWay(joint) => joint.add_values(self, pass, turn),
        }
    }

    /// Starts each hand on a real river from the regrets of its bucket.
    pub(crate) fn teach(&self, layout: &Layout, river: &BoardNode) {
        for &player in layout.players() {
            self.betting.teach(layout, &self.kinds, player, river);
        }
    }
}
