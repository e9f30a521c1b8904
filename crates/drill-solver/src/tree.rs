//! The betting, in sequence form.
//!
//! Cards do not change the betting, so each street's tree is built once and serves all of its boards. It
//! holds one subtree for each line that reaches the street. A player has a *row* for each of those entries
//! and then one for each action, and a row holds a number for each of the player's hands.

mod actions;
mod batches;
mod build;
mod find;
mod stakes;
mod street_tree;

pub(crate) use build::build;
pub(crate) use find::find_node;
pub(crate) use stakes::Stakes;
pub(crate) use street_tree::{Batch, End, Node, NodeRef, Payoff, PlayerTree, Point, StreetTree};
