//! One street's betting, as plain data.

use crate::three_way::Endings;
use crate::{Action, ByPlayer, Player, Round};

#[derive(Clone)]
pub(crate) struct Point {
    pub(crate) line: Vec<Action>,
    /// Each player's latest row.
    pub(crate) rows: ByPlayer<usize>,
    pub(crate) round: Round,
}

/// A fold, which in a game of three may leave two to play on, or a showdown.
pub(crate) struct End {
    pub(crate) at: Point,
    /// `None` at a showdown.
    pub(crate) folder: Option<Player>,
}

pub(crate) struct Node {
    pub(crate) at: Point,
    pub(crate) actions: Vec<Action>,
    pub(crate) parent_row: usize,
    /// The row of the first action. The others follow it.
    pub(crate) first_row: usize,
    /// The opponent in whose walk its average strategy is added to, so that this happens once an iteration.
    pub(crate) averaged_for: Player,
}

impl Node {
    pub(super) fn new(at: Point, actions: Vec<Action>, player: Player, first_row: usize) -> Self {
        let averaged_for = at.round.live_opponents(player).next().expect("nobody acts alone");
        Self { parent_row: at.rows[player], at, actions, first_row, averaged_for }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct NodeRef<'a> {
    pub(crate) node: &'a Node,
    /// Streets since the start.
    pub(crate) depth: usize,
    pub(crate) player: Player,
    /// Its place among the player's nodes on that street.
    pub(crate) place: usize,
}

#[derive(Default)]
pub(crate) struct PlayerTree {
    /// Parents before children.
    pub(crate) nodes: Vec<Node>,
    pub(crate) rows: usize,
    /// How its hands end heads-up.
    pub(crate) batches: Vec<Batch>,
    /// The same in a game of three.
    pub(crate) endings: Endings,
}

pub(crate) struct StreetTree {
    /// Streets since the start.
    pub(crate) depth: usize,
    /// How many lines reach the street.
    pub(crate) entries: usize,
    pub(crate) players: ByPlayer<PlayerTree>,
    /// The lines that go on, which are the next street's entries. An all-in goes on with no decisions.
    pub(crate) exits: Vec<Point>,
}

impl StreetTree {
    /// A tree with a row for each entry, and no decisions yet.
    pub(super) fn new<T>(depth: usize, entries: usize, players: &ByPlayer<T>) -> Self {
        let players = players.each(|_| PlayerTree { rows: entries, ..PlayerTree::default() });
        Self { depth, entries, players, exits: Vec::new() }
    }

    /// How many of a player's rows are those of actions.
    pub(crate) fn action_rows(&self, player: Player) -> usize {
        self.players[player].rows - self.entries
    }

    /// Each decision, those of the out-of-position player first.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = NodeRef<'_>> + Clone {
        self.players.players().iter().flat_map(move |&player| {
            let nodes = self.players[player].nodes.iter().enumerate();
            nodes.map(move |(place, node)| NodeRef { node, depth: self.depth, player, place })
        })
    }
}

/// Chips that a row of the player gains for each unit of some weight in a row of the opponent.
pub(crate) struct Payoff {
    /// The place in its batch of the opponent's row.
    pub(crate) lane: usize,
    pub(crate) own_row: usize,
    pub(crate) chips: f32,
}

/// Payoffs that are settled together, because they draw on at most [`WIDTH`](crate::lanes::WIDTH) of
/// the opponent's rows.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) rows: Vec<usize>,
    /// For the weight that a hand beats, less the weight that beats it.
    pub(crate) by_margin: Vec<Payoff>,
    /// For all the weight that a hand meets: folds, and each player's half of a showdown's rake.
    pub(crate) by_meeting: Vec<Payoff>,
    /// For the weight that a hand ties with. With prizes, a split pot is worth more than an even chance of all of it.
    pub(crate) by_tie: Vec<Payoff>,
}
