//! Follows a line through one street, and solves again wherever the solution cannot be trusted.
//!
//! A verdict and a study both come this way, so they show the same numbers.

use std::sync::Arc;

use drill_core::Card;
use drill_eval::{Combo, Range};
use drill_solver::{Action, ByPlayer, Game, Line, Player};

use crate::locking::{self, Held};
use crate::narrowing::{PLAUSIBLE, RARE, rescaled};
use crate::{Analysis, Hero, Node, Skew, Stage, Start, Unsupported, tree};

/// How to follow the lines of one street. `Solved` is the caller's own form of a [`Stage`].
pub struct Follower<'a, Solved, Error> {
    /// In a hand that was really played, whose it is. People stray further than the solver does.
    pub hero: Option<&'a Hero>,
    /// The frequencies that are given on this street.
    pub held: &'a [Held],
    /// A player whose every decision on this street is locked to a skew.
    pub skewed: Option<(Player, Skew)>,
    /// Solves a game's first street.
    pub solve: &'a dyn Fn(Game) -> Result<Arc<Solved>, Error>,
}

/// A solve, with and without the frequencies that are given.
pub struct Solves<Solved> {
    /// With the given frequencies locked.
    pub solved: Arc<Solved>,
    /// The same game with no locks, where it has any.
    pub unlocked: Option<Arc<Solved>>,
}

impl<Solved> Clone for Solves<Solved> {
    fn clone(&self) -> Self {
        Self { solved: Arc::clone(&self.solved), unlocked: self.unlocked.clone() }
    }
}

/// Where a street's actions lead.
#[derive(Clone, Copy)]
pub enum Place<'a> {
    /// To a player's turn.
    Decision(&'a Node),
    /// To the street's end, by this action of that decision.
    After(&'a Node, usize),
}

/// A street, solved so that the place which a line leads to can be trusted.
pub struct Followed<Solved> {
    /// The whole street.
    pub whole: Solves<Solved>,
    /// The same, or else its last solve from the middle of the line.
    pub last: Solves<Solved>,
    pub line: Vec<Action>,
    /// Whether the line has an action that the solver takes too seldom, whose range is made up.
    pub has_strayed: bool,
    /// The combos at the start of the street that a weight of 1 stands for in the last solve.
    pub scales: ByPlayer<f32>,
    /// The least share of a range that takes the line's last action.
    least_share: f32,
}

impl<Solved: AsRef<Stage>> Followed<Solved> {
    pub fn stage(&self) -> &Stage {
        (*self.last.solved).as_ref()
    }

    pub fn place(&self) -> Place<'_> {
        let after = || self.stage().last_step(&self.line).map(|(node, action)| Place::After(node, action));
        self.stage().node(&self.line).map(Place::Decision).or_else(after).expect("the tree holds the line")
    }

    fn weights_after(&self, node: &Node, action: usize) -> ByPlayer<Vec<(Combo, f32)>> {
        node.weights_after(action, self.least_share, &self.stage().game().board)
    }

    /// The hands that take the line.
    pub fn ranges(&self) -> ByPlayer<Range> {
        match self.place() {
            Place::Decision(node) => node.decision.ranges(),
            Place::After(node, action) => self.weights_after(node, action).map(Range::from_iter),
        }
    }

    /// The start of the next street. `None` where the line does not lead to a card, or this card cannot come.
    pub fn next_start(&self, card: Card) -> Option<Start> {
        let Place::After(node, action) = self.place() else { return None };
        self.stage().start_with(node, action, card, &self.weights_after(node, action))
    }
}

impl<Solved: AsRef<Stage>, Error: From<Unsupported>> Follower<'_, Solved, Error> {
    /// The ranges with which to start the street's game.
    pub fn seated(&self, mut start: Start) -> Start {
        if let Some(hero) = self.hero {
            start.ranges = hero.with_own_cards(start.ranges, &start.board);
        }
        start
    }

    /// Solves a game along a line of its first street. The tree also holds the actions that came `next` on that
    /// street, so that all of its decisions share one solve.
    pub fn follow(
        &self,
        mut game: Game,
        line: &[Action],
        next: &[Action],
    ) -> Result<Followed<Solved>, Error> {
        self.offer_sizes(&mut game, line, next);
        let whole = self.solve_held(game.clone())?;
        let mut followed = Followed {
            last: whole.clone(),
            whole,
            line: line.to_vec(),
            has_strayed: false,
            scales: game.ranges().map(|_| 1.0),
            least_share: 0.0,
        };
        for taken in (1..=line.len()).map(|length| &line[..length]) {
            let stage = followed.stage();
            let missing = || Unsupported::NoSuchLine(Line::new(line, &[]));
            let (before, action) = stage.last_step(taken).ok_or_else(missing)?;
            let least_share = self.least_share(before, action);
            let is_made_up = before.overall[action] < least_share;
            let is_last = taken.len() == line.len();
            let is_doubtful = |node: &Node| node.is_rare() || is_last && self.is_unfit_to_show(stage, node);
            let needs_a_solve = stage.node(taken).is_some_and(|node| is_made_up || is_doubtful(node));
            followed.least_share = least_share;
            followed.has_strayed |= is_made_up;
            if needs_a_solve {
                self.solve_again(&game, taken, &mut followed)?;
            }
        }
        Ok(followed)
    }

    /// A later action that no tree can hold, such as a recorded raise that is too small, is left out.
    fn offer_sizes(&self, game: &mut Game, line: &[Action], next: &[Action]) {
        let with = |later: &[Action]| {
            let mut game = game.clone();
            self.adopt(&mut game, &[line, later].concat());
            game
        };
        let whole = with(next);
        *game =
            if next.len() <= 1 || Line::default().check(&whole).is_ok() { whole } else { with(&next[..1]) };
    }

    fn adopt(&self, game: &mut Game, line: &[Action]) {
        if self.hero.is_some() {
            tree::offer_a_reraise(game, line);
        }
        for held in self.held {
            let taken = [&held.line[..], &[held.action]].concat();
            game.adopt(&taken);
            // The line's own sizes must not take the place of these.
            let last_wager = taken.iter().rposition(|action| action.kind.is_aggressive());
            game.played.extend(last_wager.map(|last| Line::new(&taken[..=last], &[])));
        }
        game.adopt(line);
    }

    /// A frequency that is given is never made up, unless no hand is left to take the action.
    fn least_share(&self, node: &Node, action: usize) -> f32 {
        let is_given = self.held.iter().any(|held| held.line == node.decision.line);
        match self.hero {
            _ if is_given && node.overall[action] > 0.0 => 0.0,
            Some(_) => PLAUSIBLE,
            None => RARE,
        }
    }

    fn is_unfit_to_show(&self, stage: &Stage, node: &Node) -> bool {
        let decision = &node.decision;
        let is_heros = |hero: &&Hero| hero.player == decision.player;
        let is_settled = stage.game().is_locked_at(&decision.line)
            || decision.is_settled(Analysis::target_for(stage.game()));
        !is_settled || self.hero.filter(is_heros).is_some_and(|hero| hero.is_rare_at(stage.game(), node))
    }

    /// From the decision after these actions, with the ranges that get there.
    fn solve_again(
        &self,
        game: &Game,
        taken: &[Action],
        followed: &mut Followed<Solved>,
    ) -> Result<(), Error> {
        let (before, action) = followed.stage().last_step(taken).expect("the tree holds the line");
        let weights = followed.weights_after(before, action);
        let mut ranges = weights.as_ref().map(|weights| rescaled(weights, &game.board));
        followed.scales = weights.each(|player| {
            let combos: f32 = weights[player].iter().map(|(_, weight)| weight).sum();
            followed.scales[player] * combos / (ranges[player].total_weight() as f32).max(f32::MIN_POSITIVE)
        });
        if let Some(hero) = self.hero {
            ranges = hero.with_own_cards(ranges, &game.board);
        }
        followed.last = self.solve_held(game.resumed(taken, &[], ranges).map_err(Unsupported::from)?)?;
        Ok(())
    }

    fn solve_held(&self, mut game: Game) -> Result<Solves<Solved>, Error> {
        let free = (self.solve)(game.clone())?;
        locking::hold((*free).as_ref(), self.held, self.skewed, &mut game)?;
        if game.locks.is_empty() {
            return Ok(Solves { solved: free, unlocked: None });
        }
        Ok(Solves { solved: (self.solve)(game)?, unlocked: Some(free) })
    }
}
