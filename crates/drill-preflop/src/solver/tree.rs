//! The betting from one decision on.

use drill_table::{Action, Hand, Table};

use super::ending::{Ending, Valuer};
use super::options::ToAct;
use super::room::{Room, Scope};
use super::row::Row;
use super::{PreflopError, PreflopSizes};
use crate::endings::Endings;
use crate::limits::MOST_TURNS;

/// A lock whose hands are known.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Fixed {
    pub(super) line: Vec<Action>,
    pub(super) action: Action,
    /// How often each class takes the action.
    pub(super) shares: Row,
}

/// A place in [`Tree::turns`] or [`Tree::endings`].
#[derive(Clone, Copy)]
pub(super) enum Node {
    Turn(usize),
    Ending(usize),
}

pub(super) struct Branch {
    pub(super) action: Action,
    /// Any players between have no choice but to fold.
    pub(super) next: Node,
    /// How often each class takes it, where that is locked.
    pub(super) locked: Option<Box<Row>>,
}

pub(super) struct Turn {
    pub(super) place: usize,
    pub(super) seat: usize,
    /// How many actions of the hand come before it.
    depth: usize,
    /// The seats that have not folded.
    pub(super) live: Vec<usize>,
    pub(super) branches: Vec<Branch>,
    /// How many of those are not locked, and how many such branches the turns before it have.
    pub(super) free: usize,
    pub(super) first_free: usize,
    /// How many turns follow it.
    pub(super) below: usize,
}

/// Its first turn is the root, and each turn comes before those that follow it.
pub(super) struct Tree {
    pub(super) turns: Vec<Turn>,
    pub(super) endings: Vec<Ending>,
    /// In chips, the pot of each ending.
    pub(super) pots: Vec<f32>,
    /// For each ending, whether it leaves out the betting for a side pot.
    pub(super) is_checked_down: Vec<bool>,
    pub(super) free_branches: usize,
}

/// All that shapes a tree.
pub(super) struct Root<'a> {
    pub(super) hand: &'a Hand,
    pub(super) sizes: &'a PreflopSizes,
    pub(super) locks: &'a [Fixed],
    /// An action of the first turn that the tree must hold.
    pub(super) played: Option<Action>,
    pub(super) scope: Scope,
}

impl Root<'_> {
    pub(super) fn line(&self) -> Vec<Action> {
        self.hand.table().moves().map(|made| made.action()).collect()
    }
}

struct Builder<'a> {
    root: &'a Root<'a>,
    room: Room,
    tree: Tree,
    /// Of the hand so far.
    line: Vec<Action>,
    /// With none, endings are only counted.
    valuer: Option<Valuer<'a>>,
}

impl Builder<'_> {
    /// The actions that the locks' lines take here.
    fn played(&self) -> Vec<Action> {
        let ahead = self.root.locks.iter().filter_map(|lock| {
            Some(*lock.line.strip_prefix(&self.line[..])?.first().unwrap_or(&lock.action))
        });
        ahead.chain(self.root.played.filter(|_| self.tree.turns.is_empty())).collect()
    }

    /// A later lock takes its hands from an earlier one.
    fn locked(&self, actions: &[Action]) -> Result<Vec<Option<Box<Row>>>, PreflopError> {
        let mut locked = vec![None; actions.len()];
        let mut left = Row::all(1.0);
        for lock in self.root.locks.iter().rev().filter(|lock| lock.line == self.line) {
            let place =
                actions.iter().position(|&action| action == lock.action).expect("the tree holds each lock");
            if locked[place].is_none() {
                let shares = lock.shares.zip(&left, f32::min);
                left = left - &shares;
                locked[place] = Some(Box::new(shares));
            }
        }
        match locked.iter().all(Option::is_some) {
            true => Err(PreflopError::Conflict(
                "leave one action of a decision unlocked, for the rest of the hands",
            )),
            false => Ok(locked),
        }
    }

    fn end(&mut self, table: &Table, ending: impl FnOnce(&mut Valuer) -> Ending) -> Node {
        self.tree.endings.extend(self.valuer.as_mut().map(ending));
        self.tree.pots.push(table.pot() as f32);
        self.tree.is_checked_down.push(Valuer::is_checked_down(table));
        Node::Ending(self.tree.pots.len() - 1)
    }

    fn after(&mut self, hand: &Hand, action: Action) -> Result<Node, PreflopError> {
        let is_the_roots = hand.table().moves().count() == self.root.hand.table().moves().count();
        // Without prizes, what the others do after a fold is nothing to the player who folded.
        let is_for_chips = hand.table().setup().prizes.known().is_none();
        if action == Action::Fold && self.root.scope != Scope::Game && is_the_roots && is_for_chips {
            return Ok(self.end(hand.table(), |_| Ending::with_nothing_won(hand.table())));
        }
        let mut next = hand.clone();
        next.act(action).expect("the options are legal");
        self.line.push(action);
        let node = self.grow(&next);
        self.line.pop();
        node
    }

    fn grow(&mut self, hand: &Hand) -> Result<Node, PreflopError> {
        let table = hand.table();
        let Some(legal) = table.legal() else {
            return Ok(self.end(table, |valuer| valuer.ending(table)));
        };
        let actions = ToAct { table, legal }.options(self.root.sizes, self.room, &self.played());
        let place = self.tree.turns.len();
        if place > 0 && actions == [Action::Fold] {
            return self.after(hand, Action::Fold);
        }
        if place >= MOST_TURNS {
            return Err(PreflopError::TreeTooLarge);
        }
        let locked = self.locked(&actions)?;
        let free = locked.iter().filter(|locked| locked.is_none()).count();
        self.tree.turns.push(Turn {
            place,
            seat: legal.seat,
            depth: self.line.len(),
            live: (0..table.seats().len()).filter(|&seat| !table.seats()[seat].folded).collect(),
            branches: Vec::new(),
            free,
            first_free: self.tree.free_branches,
            below: 0,
        });
        self.tree.free_branches += free;
        for (action, locked) in actions.into_iter().zip(locked) {
            let next = self.after(hand, action)?;
            self.tree.turns[place].branches.push(Branch { action, next, locked });
        }
        self.tree.turns[place].below = self.tree.turns.len() - place - 1;
        Ok(Node::Turn(place))
    }
}

impl Tree {
    /// The root's hand has a player to act.
    pub(super) fn new(root: &Root, endings: &Endings) -> Result<Self, PreflopError> {
        let table = root.hand.table();
        let room = Room::new(table, table.legal().expect("somebody is to act").seat, root.scope);
        let build = |valuer| {
            let tree = Self {
                turns: Vec::new(),
                endings: Vec::new(),
                pots: Vec::new(),
                is_checked_down: Vec::new(),
                free_branches: 0,
            };
            let mut builder = Builder { root, room, tree, line: root.line(), valuer };
            builder.grow(root.hand).map(|_| builder.tree)
        };
        // Endings can be slow to value, so a tree that may be too large is first counted without them.
        if *root.sizes != PreflopSizes::default() {
            build(None)?;
        }
        build(Some(Valuer::new(endings)))
    }

    /// The turn that a line of the whole hand leads to, where the tree has it.
    pub(super) fn find(&self, line: &[Action]) -> Option<&Turn> {
        let mut turn = &self.turns[0];
        while turn.depth < line.len() {
            let branch = turn.branches.iter().find(|branch| branch.action == line[turn.depth])?;
            let Node::Turn(next) = branch.next else { return None };
            let between = line.get(turn.depth + 1..self.turns[next].depth)?;
            between.iter().all(|&action| action == Action::Fold).then_some(())?;
            turn = &self.turns[next];
        }
        Some(turn)
    }
}
