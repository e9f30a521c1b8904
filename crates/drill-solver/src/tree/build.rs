//! From a game's sizes to its trees.

use drill_core::Street;

use super::actions::ToAct;
use super::batches::batches;
use super::street_tree::{End, Node, Point, StreetTree};
use crate::limits::{LONGEST_LINE, MOST_DECISIONS};
use crate::three_way::Endings;
use crate::{Error, Game, Line, Player};

struct Builder<'a> {
    game: &'a Game,
    street: Street,
    tree: StreetTree,
    /// The points at which the hand ends for some player: each fold, and each showdown.
    ends: Vec<End>,
    /// How many there are so far, on all streets.
    decisions: &'a mut usize,
}

/// The trees of the streets still to be played.
pub(crate) fn build(game: &Game) -> Result<Vec<StreetTree>, Error> {
    let mut trees = Vec::new();
    let mut decisions = 0;
    let round = game.round();
    let worth = game.worth();
    let mut entries = vec![Point { line: Vec::new(), rows: round.seats.each(|_| 0), round }];
    for street in Street::ALL.into_iter().filter(|&street| street >= game.board.street()) {
        let tree = StreetTree::new(trees.len(), entries.len(), &game.ranges());
        let mut builder = Builder { game, street, tree, ends: Vec::new(), decisions: &mut decisions };
        for (row, entry) in entries.into_iter().enumerate() {
            builder.go_on(Point { rows: entry.rows.map(|_| row), ..entry })?;
        }
        for &player in game.players() {
            let own = &mut builder.tree.players[player];
            match game.middle {
                None => own.batches = batches(&mut builder.ends, &worth, player),
                Some(_) => own.endings = Endings::new(&builder.ends, &worth, player),
            }
        }
        let entry = |exit: &Point| Point { round: exit.round.next_street(), ..exit.clone() };
        entries = builder.tree.exits.iter().map(entry).collect();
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
    fn go_on(&mut self, at: Point) -> Result<(), Error> {
        match at.round.to_act() {
            Some(player) => return self.decide(at, player),
            None if at.round.is_won() => {}
            None if self.street == Street::River => self.ends.push(End { at, folder: None }),
            None => self.tree.exits.push(at),
        }
        Ok(())
    }

    fn decide(&mut self, at: Point, player: Player) -> Result<(), Error> {
        *self.decisions += 1;
        if *self.decisions > MOST_DECISIONS || at.line.len() > LONGEST_LINE {
            return Err(Error::TreeTooLarge);
        }
        let actions = ToAct { game: self.game, street: self.street, at: &at, player }.actions()?;
        let own = &mut self.tree.players[player];
        let first_row = own.rows;
        own.rows += actions.len();
        own.nodes.push(Node::new(at.clone(), actions.clone(), player, first_row));
        for (row, action) in (first_row..).zip(actions) {
            let line = [&at.line[..], &[action]].concat();
            let mut next = Point { line, rows: at.rows, round: at.round.after(action) };
            next.rows[player] = row;
            if next.round.seats[player].has_folded {
                self.ends.push(End { at: next.clone(), folder: Some(player) });
            }
            self.go_on(next)?;
        }
        Ok(())
    }
}
