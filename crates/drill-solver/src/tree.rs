//! The betting, in sequence form.
//!
//! Cards do not change the betting, so each street's tree is built once and serves all of its boards. It
//! holds one subtree for each line that reaches the street. A player has a *row* for each of those entries
//! and then one for each action, and a row holds a number for each of the player's hands.

mod actions;
mod batches;

use actions::Turn;
pub(crate) use batches::{Batch, Payoff};
use batches::{End, batches};
use drill_core::{ActionKind, Street};

use crate::{Action, Error, Game, Line, Player};

pub(crate) const MOST_DECISIONS: usize = 50_000;
/// The most actions in one line. Each is a level of recursion, and every point holds its whole line.
pub(crate) const LONGEST_LINE: usize = 200;

/// A point in the betting.
#[derive(Clone)]
pub(crate) struct Point {
    pub(crate) line: Vec<Action>,
    /// Each player's latest row.
    pub(crate) rows: [usize; 2],
    /// What each has put in since the start.
    pub(crate) spent: [u32; 2],
    /// Who bet or raised last, on this street or else on the one before.
    aggressor: Option<Player>,
}

pub(crate) struct Node {
    pub(crate) at: Point,
    pub(crate) actions: Vec<Action>,
    /// The row of the player that leads here.
    pub(crate) parent_row: usize,
    /// The row of the first action. The others follow it.
    pub(crate) first_row: usize,
}

#[derive(Default)]
pub(crate) struct Side {
    /// Parents before children.
    pub(crate) nodes: Vec<Node>,
    pub(crate) rows: usize,
    pub(crate) batches: Vec<Batch>,
}

#[derive(Default)]
pub(crate) struct StreetTree {
    pub(crate) entries: usize,
    pub(crate) sides: [Side; 2],
    /// The lines that go on, which are the next street's entries. An all-in goes on with no decisions.
    pub(crate) exits: Vec<Point>,
}

impl StreetTree {
    /// Each decision, with its side and its place among that side's.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = (usize, usize, &Node)> {
        let of_side = |side: usize| {
            self.sides[side].nodes.iter().enumerate().map(move |(place, node)| (side, place, node))
        };
        of_side(0).chain(of_side(1))
    }
}

struct Builder<'a> {
    game: &'a Game,
    street: Street,
    tree: StreetTree,
    ends: Vec<End>,
    decisions: &'a mut usize,
}

/// The trees of the streets still to be played.
pub(crate) fn build(game: &Game) -> Result<Vec<StreetTree>, Error> {
    let mut trees = Vec::new();
    let mut decisions = 0;
    let mut entries =
        vec![Point { line: Vec::new(), rows: [0; 2], spent: [0; 2], aggressor: game.aggressor }];
    for street in Street::ALL.into_iter().filter(|&street| street >= game.board.street()) {
        let mut tree = StreetTree { entries: entries.len(), ..StreetTree::default() };
        tree.sides.iter_mut().for_each(|side| side.rows = entries.len());
        let mut builder = Builder { game, street, tree, ends: Vec::new(), decisions: &mut decisions };
        for (row, entry) in entries.into_iter().enumerate() {
            let before = entry.spent[0];
            let entry = Point { rows: [row; 2], ..entry };
            if before == game.stack {
                builder.close(entry)
            } else {
                builder.decide(entry, Player::Oop, before, 0)?
            }
        }
        for player in Player::ALL {
            builder.tree.sides[player as usize].batches = batches(&mut builder.ends, game, player);
        }
        entries = builder.tree.exits.clone();
        trees.push(builder.tree);
    }
    game.played.iter().try_for_each(|line| check_played(line, &trees))?;
    Ok(trees)
}

/// Refuses a played line with a step that could not come where it stands.
fn check_played(line: &Line, trees: &[StreetTree]) -> Result<(), Error> {
    for (place, step) in line.steps.iter().enumerate() {
        let mut nodes = trees.iter().flat_map(StreetTree::nodes).map(|(_, _, node)| node);
        let node = nodes.find(|node| node.at.line.len() == place && line.starts_with(&node.at.line));
        let cause = match node {
            Some(node) if node.actions.iter().any(|&action| step.names(action)) => continue,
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
            self.tree.exits.push(at)
        }
    }

    /// `before` is what each player had spent when the street began.
    fn decide(&mut self, at: Point, player: Player, before: u32, raises: u8) -> Result<(), Error> {
        *self.decisions += 1;
        if *self.decisions > MOST_DECISIONS || at.line.len() > LONGEST_LINE {
            return Err(Error::TreeTooLarge);
        }
        let actions =
            Turn { game: self.game, street: self.street, at: &at, player, before, raises }.actions()?;
        let seat = player as usize;
        let side = &mut self.tree.sides[seat];
        let first_row = side.rows;
        side.rows += actions.len();
        side.nodes.push(Node {
            at: at.clone(),
            actions: actions.clone(),
            parent_row: at.rows[seat],
            first_row,
        });
        for (row, action) in (first_row..).zip(actions) {
            let mut next = at.clone();
            next.line.push(action);
            next.rows[seat] = row;
            next.spent[seat] =
                action.amount + if action.kind.is_aggressive() { before } else { at.spent[seat] };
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
