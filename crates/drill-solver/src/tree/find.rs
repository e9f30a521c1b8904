//! The decision that a line leads to.

use super::build::build;
use super::street_tree::{NodeRef, StreetTree};
use crate::{Error, Game, Line};

pub(crate) struct Found<'a> {
    /// The first that fits, which is the one with the smallest amounts.
    pub(crate) first: NodeRef<'a>,
    /// Whether others fit too, since the line leaves out an amount.
    pub(crate) is_ambiguous: bool,
}

/// The decision that follows the line's actions in any of these trees.
pub(crate) fn find_node<'a>(line: &Line, trees: &'a [StreetTree]) -> Result<Found<'a>, Error> {
    let nodes = trees.iter().flat_map(StreetTree::nodes);
    let mut fitting = nodes.clone().filter(|found| line.is(&found.node.at.line));
    match fitting.next() {
        Some(first) => Ok(Found { first, is_ambiguous: fitting.next().is_some() }),
        None => Err(line.not_among(nodes.map(|known| &known.node.at.line[..]))),
    }
}

impl Line {
    /// Checks that it leads to a decision of this game, without solving it.
    pub fn check(&self, game: &Game) -> Result<(), Error> {
        game.check()?;
        game.board_after(&self.cards)?;
        let trees = build(game)?;
        let depth = self.cards.len();
        find_node(self, &trees[depth..=depth]).map(drop)
    }
}
