//! The betting, in sequence form.
//!
//! Cards do not change the betting, so each street's tree is built once and serves all of its boards. It
//! holds one subtree for each line that reaches the street. A player has a *row* for each of those entries
//! and then one for each action, and a row holds a number for each of the player's hands.

use drill_core::{ActionKind, Street};

use crate::lanes::WIDTH;
use crate::{Action, Error, Game, Player};

pub(crate) const MOST_DECISIONS: usize = 50_000;

/// A point in the betting.
#[derive(Clone)]
pub(crate) struct Point {
    pub(crate) line: Vec<Action>,
    /// Each player's latest row.
    pub(crate) rows: [usize; 2],
    /// What each has put in since the start.
    pub(crate) spent: [u32; 2],
}

pub(crate) struct Node {
    pub(crate) at: Point,
    pub(crate) actions: Vec<Action>,
    /// The row of the player that leads here.
    pub(crate) parent_row: usize,
    /// The row of the first action. The others follow it.
    pub(crate) first_row: usize,
}

/// The end of a hand, as one player sees it.
pub(crate) struct Terminal {
    /// The place in its batch of the opponent's row.
    pub(crate) lane: usize,
    pub(crate) own_row: usize,
    pub(crate) is_showdown: bool,
    /// What a win or the opponent's fold gains. Half the starting pot counts as each player's own.
    pub(crate) stake: f32,
}

/// Terminals that are settled together, because they draw on at most [`WIDTH`] of the opponent's rows.
#[derive(Default)]
pub(crate) struct Batch {
    pub(crate) rows: Vec<usize>,
    pub(crate) terminals: Vec<Terminal>,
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

struct Builder<'a> {
    game: &'a Game,
    street: Street,
    tree: StreetTree,
    /// Where hands end, and who folded.
    ends: Vec<(Point, Option<Player>)>,
    decisions: &'a mut usize,
}

/// The trees of the streets still to be played.
pub(crate) fn build(game: &Game) -> Result<Vec<StreetTree>, Error> {
    let (mut trees, mut decisions) = (Vec::new(), 0);
    let mut entries = vec![Point { line: Vec::new(), rows: [0; 2], spent: [0; 2] }];
    for street in Street::ALL.into_iter().filter(|&street| street >= game.board.street()) {
        let mut tree = StreetTree { entries: entries.len(), ..StreetTree::default() };
        tree.sides.iter_mut().for_each(|side| side.rows = entries.len());
        let mut builder = Builder { game, street, tree, ends: Vec::new(), decisions: &mut decisions };
        for (row, entry) in entries.into_iter().enumerate() {
            let (before, entry) = (entry.spent[0], Point { rows: [row; 2], ..entry });
            if before == game.stack {
                builder.close(entry)
            } else {
                builder.decide(entry, Player::Oop, before, 0)?
            }
        }
        Player::ALL.into_iter().for_each(|player| builder.batch(player));
        entries = builder.tree.exits.clone();
        trees.push(builder.tree);
    }
    Ok(trees)
}

impl Builder<'_> {
    fn close(&mut self, at: Point) {
        if self.street == Street::River { self.ends.push((at, None)) } else { self.tree.exits.push(at) }
    }

    /// `before` is what each player had spent when the street began.
    fn actions(&self, at: &Point, player: Player, before: u32, raises: u8) -> Vec<Action> {
        let (game, sizes) = (self.game, self.game.sizes(self.street));
        let (own, faced) = (at.spent[player as usize] - before, at.spent[player.other() as usize] - before);
        let (action, most) = (|kind, amount| Action { kind, amount }, game.stack - before);
        if faced == 0 {
            let bets = sizes.bets[player as usize].amounts(game.pot + 2 * before, most);
            return [action(ActionKind::Check, 0)]
                .into_iter()
                .chain(bets.iter().map(|&bet| action(ActionKind::Bet, bet)))
                .collect();
        }
        let mut actions = vec![action(ActionKind::Fold, 0), action(ActionKind::Call, faced - own)];
        if faced < most && raises < game.max_raises {
            actions.extend(
                sizes.raises[player as usize]
                    .amounts(faced, most)
                    .iter()
                    .map(|&to| action(ActionKind::Raise, to)),
            );
        }
        actions
    }

    fn decide(&mut self, at: Point, player: Player, before: u32, raises: u8) -> Result<(), Error> {
        *self.decisions += 1;
        if *self.decisions > MOST_DECISIONS {
            return Err(Error::TreeTooLarge);
        }
        let (actions, seat) = (self.actions(&at, player, before, raises), player as usize);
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
                (ActionKind::Fold, _) => self.ends.push((next, Some(player))),
                (ActionKind::Call, _) | (ActionKind::Check, Player::Ip) => self.close(next),
                (kind, _) => {
                    self.decide(next, player.other(), before, raises + u8::from(kind == ActionKind::Raise))?
                }
            }
        }
        Ok(())
    }

    fn batch(&mut self, player: Player) {
        let (own, other) = (player as usize, player.other() as usize);
        self.ends.sort_by_key(|(at, _)| at.rows[other]);
        let by_row: Vec<_> =
            self.ends.chunk_by(|one, next| one.0.rows[other] == next.0.rows[other]).collect();
        for lanes in by_row.chunks(WIDTH) {
            let mut batch = Batch::default();
            for (lane, ends) in lanes.iter().enumerate() {
                batch.rows.push(ends[0].0.rows[other]);
                batch.terminals.extend(ends.iter().map(|(at, folder)| {
                    let stake = self.game.pot as f32 / 2.0 + at.spent[0].min(at.spent[1]) as f32;
                    let stake = if *folder == Some(player) { -stake } else { stake };
                    Terminal { lane, own_row: at.rows[own], is_showdown: folder.is_none(), stake }
                }));
            }
            self.tree.sides[own].batches.push(batch);
        }
    }
}
