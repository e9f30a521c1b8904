//! From a game's sizes to its trees.

use drill_core::{ActionKind, Street};

use super::actions::ToAct;
use super::batches::{End, batches};
use super::stakes::Stakes;
use super::street_tree::{Exit, Node, Point, StreetTree};
use crate::limits::{LONGEST_LINE, MOST_DECISIONS};
use crate::{ByPlayer, Error, Game, Line, Player};

struct Builder<'a> {
    game: &'a Game,
    street: Street,
    tree: StreetTree,
    ends: Vec<End>,
    /// How many there are so far, on all streets.
    decisions: &'a mut usize,
}

/// The trees of the streets still to be played.
pub(crate) fn build(game: &Game) -> Result<Vec<StreetTree>, Error> {
    let mut trees = Vec::new();
    let mut decisions = 0;
    let mut entries = vec![Point { aggressor: game.aggressor, ..Point::default() }];
    for street in Street::ALL.into_iter().filter(|&street| street >= game.board.street()) {
        let tree = StreetTree::new(trees.len(), entries.len());
        let mut builder = Builder { game, street, tree, ends: Vec::new(), decisions: &mut decisions };
        for (row, entry) in entries.into_iter().enumerate() {
            let before = entry.spent.oop;
            let entry = Point { rows: ByPlayer::both(row), ..entry };
            if before == game.stack {
                builder.close(entry)
            } else {
                builder.decide(entry, Player::Oop, before, 0)?
            }
        }
        for player in Player::ALL {
            builder.tree.players[player].batches = batches(&mut builder.ends, game, player);
        }
        entries = builder.tree.exits.iter().map(|exit| exit.at.clone()).collect();
        trees.push(builder.tree);
    }
    game.played.iter().try_for_each(|line| check_played(line, &trees))?;
    Ok(trees)
}

/// Refuses a played line with a step that could not come where it stands.
fn check_played(line: &Line, trees: &[StreetTree]) -> Result<(), Error> {
    for (place, step) in line.steps.iter().enumerate() {
        let mut nodes = trees.iter().flat_map(StreetTree::nodes).map(|found| found.node);
        let node = nodes.find(|node| node.at.line.len() == place && line.starts_with(&node.at.line));
        let cause = match node {
            Some(node) if node.actions.iter().any(|&action| step.matches(action)) => continue,
            Some(node) => format!("\"{step}\" is not among {}", Line::new(&node.actions, &[])),
            None => format!("the betting is over before \"{step}\""),
        };
        return Err(Error::Played { line: line.to_string(), cause });
    }
    Ok(())
}

impl Builder<'_> {
    fn close(&mut self, at: Point) {
        if self.street == Street::River {
            self.ends.push(End { at, folder: None })
        } else {
            let stakes = ByPlayer::from_fn(|player| Stakes::after(at.spent, self.game, player));
            self.tree.exits.push(Exit { is_all_in: at.spent.oop == self.game.stack, stakes, at })
        }
    }

    /// `before` is what each player had spent when the street began.
    fn decide(&mut self, at: Point, player: Player, before: u32, raises: u8) -> Result<(), Error> {
        *self.decisions += 1;
        if *self.decisions > MOST_DECISIONS || at.line.len() > LONGEST_LINE {
            return Err(Error::TreeTooLarge);
        }
        let actions =
            ToAct { game: self.game, street: self.street, at: &at, player, before, raises }.actions()?;
        let own = &mut self.tree.players[player];
        let first_row = own.rows;
        own.rows += actions.len();
        let parent_row = at.rows[player];
        own.nodes.push(Node { at: at.clone(), actions: actions.clone(), parent_row, first_row });
        for (row, action) in (first_row..).zip(actions) {
            let mut next = at.clone();
            next.line.push(action);
            next.rows[player] = row;
            if action.kind.is_aggressive() {
                next.spent[player] = before + action.amount;
            } else {
                next.spent[player] += action.amount;
            }
            match (action.kind, player) {
                (ActionKind::Fold, _) => self.ends.push(End { at: next, folder: Some(player) }),
                (ActionKind::Call, _) => self.close(next),
                (ActionKind::Check, Player::Ip) => self.close(Point { aggressor: None, ..next }),
                (ActionKind::Check, Player::Oop) => self.decide(next, player.other(), before, raises)?,
                (kind, _) => {
                    let raises = raises.saturating_add(u8::from(kind == ActionKind::Raise));
                    self.decide(Point { aggressor: Some(player), ..next }, player.other(), before, raises)?;
                }
            }
        }
        Ok(())
    }
}
