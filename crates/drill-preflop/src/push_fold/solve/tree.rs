//! The decisions of a push/fold hand, and the ways in which it ends.

use crate::TournamentError;
use crate::push_fold::game::Game;

const THREE_WAY: usize = 3;

/// A place in [`Tree::choices`] or [`Tree::endings`].
#[derive(Clone, Copy)]
pub(super) enum Node {
    Choice(usize),
    Ending(usize),
}

/// A player in the pot.
#[derive(Clone, Copy)]
pub(super) struct Entrant {
    pub(super) seat: usize,
    /// Where they chose to enter. With none they hold any hand: they are all-in by posting, or have a walk.
    pub(super) choice: Option<usize>,
}

/// A choice on the way to another.
#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) choice: usize,
    pub(super) entered: bool,
}

/// A player's one decision, for one set of players who are already all-in.
pub(super) struct Choice {
    pub(super) seat: usize,
    pub(super) path: Vec<Branch>,
    pub(super) enter: Node,
    pub(super) fold: Node,
}

pub(super) struct Tree {
    pub(super) choices: Vec<Choice>,
    /// The one to three players who are in the pot at each ending.
    pub(super) endings: Vec<Vec<Entrant>>,
    seats: usize,
    /// Those whom the blinds and antes put all-in.
    forced: Vec<usize>,
    /// How many may enter by choice.
    most_entering: usize,
}

impl Tree {
    pub(super) fn new(game: &Game, max_callers: usize) -> Result<Self, TournamentError> {
        let seats = game.stacks.len();
        let forced: Vec<_> = (0..seats).filter(|&seat| game.is_all_in_by_posting(seat)).collect();
        if forced.len() >= THREE_WAY {
            return Err(TournamentError::AllInByPosting("more than two players all-in"));
        }
        let most_entering = (1 + max_callers).min(THREE_WAY - forced.len());
        let mut tree = Self { choices: Vec::new(), endings: Vec::new(), seats, forced, most_entering };
        tree.grow(0, &[]);
        if tree.choices.is_empty() {
            return Err(TournamentError::AllInByPosting("nobody with a decision"));
        }
        Ok(tree)
    }

    /// Those who have entered by choice on a path.
    pub(super) fn entrants(&self, path: &[Branch]) -> Vec<Entrant> {
        let entries = path.iter().filter(|step| step.entered);
        entries
            .map(|step| Entrant { seat: self.choices[step.choice].seat, choice: Some(step.choice) })
            .collect()
    }

    fn grow(&mut self, seat: usize, path: &[Branch]) -> Node {
        if self.forced.contains(&seat) {
            return self.grow(seat + 1, path);
        }
        let mut entrants = self.entrants(path);
        let is_a_walk = seat + 1 == self.seats && entrants.is_empty();
        if is_a_walk || seat == self.seats || entrants.len() == self.most_entering {
            let without_a_choice = self.forced.iter().copied().chain(is_a_walk.then_some(seat));
            entrants.extend(without_a_choice.map(|seat| Entrant { seat, choice: None }));
            self.endings.push(entrants);
            return Node::Ending(self.endings.len() - 1);
        }
        let choice = self.choices.len();
        let unfinished = Node::Choice(choice);
        self.choices.push(Choice { seat, path: path.to_vec(), enter: unfinished, fold: unfinished });
        let after = |entered| [path, &[Branch { choice, entered }]].concat();
        self.choices[choice].enter = self.grow(seat + 1, &after(true));
        self.choices[choice].fold = self.grow(seat + 1, &after(false));
        Node::Choice(choice)
    }
}
