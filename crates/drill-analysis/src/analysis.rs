//! Judges decisions, and keeps its latest solves.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use drill_core::{Dice, Street};
use drill_eval::{Charts, Combo};
use drill_solver::{Game, HandPlay, Player, SolveOptions};
use drill_table::{Action, Legal, Move, Table};

use crate::line::{table_action, tree_action};
use crate::path::Path;
use crate::{HeadsUp, Node, Stage, Unsupported, Verdict};

/// Each takes up to a few megabytes.
const STAGES_KEPT: usize = 24;
/// Bounds on one solve, which only a wild line comes near.
const MOST_ITERATIONS: u32 = 2000;
const MOST_BYTES: u64 = 1_000_000_000;
/// In percent of the pot.
const STRICT_RIVER_TARGET: f32 = 0.03;

/// Judges the decisions of pots that are heads-up from the flop.
///
/// It keeps its latest solves, so the decisions of one hand share them. A result never depends on what was
/// asked before. Solves run on rayon's current pool, and several threads may share one analysis.
#[derive(Debug)]
pub struct Analysis {
    charts: Charts,
    is_strict: bool,
    /// The one used last comes first.
    stages: Mutex<VecDeque<Arc<Stage>>>,
}

impl Default for Analysis {
    /// With the built-in charts, which are model-labelled.
    fn default() -> Self {
        Self::new(Charts::builtin().clone())
    }
}

/// A decision of the table's, found in a solved street.
struct Found {
    stage: Arc<Stage>,
    line: Vec<drill_solver::Action>,
    hand: Combo,
    stand_ins: Vec<String>,
}

impl Found {
    fn node(&self) -> &Node {
        self.stage.node(&self.line).expect("the tree holds the line")
    }

    fn play(&self) -> &HandPlay {
        self.node().play(self.hand).expect("the range holds hero's hand")
    }
}

/// A recorded game may raise by less than the rules ask, where that is enough to put the opponent all-in.
fn is_playable(table: &Table, legal: &Legal, action: Action) -> bool {
    let covers = |(_, most)| matches!(action, Action::RaiseTo(total) if (table.most_to_match(legal.seat)..=most).contains(&total));
    legal.allows(action) || legal.raise.is_some_and(covers)
}

impl Analysis {
    /// An analysis whose ranges come from these charts.
    pub fn new(charts: Charts) -> Self {
        Self { charts, is_strict: false, stages: Mutex::default() }
    }

    /// An analysis for drills that turn on small losses. It solves a river more tightly, and values each action at
    /// the hand's best play after it.
    #[doc(hidden)]
    pub fn strict() -> Self {
        Self { is_strict: true, ..Self::default() }
    }

    /// The charts that its ranges come from.
    pub fn charts(&self) -> &Charts {
        &self.charts
    }

    /// Judges an action of the player whose turn it is, were this the player's hand. The verdict depends only
    /// on what that player can see.
    ///
    /// # Errors
    /// When the pot is not heads-up from the flop, the hand or action is impossible, or a solve is too large.
    pub fn judge(&self, table: &Table, hand: Combo, action: Action) -> Result<Verdict, Unsupported> {
        let legal = table.legal().ok_or(Unsupported::NoDecision)?;
        let weighed = table.move_of(action).filter(|_| is_playable(table, &legal, action));
        let weighed = weighed.ok_or(Unsupported::Illegal(legal))?;
        let found = self.find(table, hand, Some(&weighed))?;
        let played = tree_action(&weighed, found.stage.game().stack);
        let index = found.node().decision.actions.iter().position(|&action| action == played);
        let index = index.expect("the tree holds the action");
        Ok(Verdict::new(found.node(), found.play(), index, found.stage.basis(), found.stand_ins.clone()))
    }

    /// Plays this hand as the solver does, for the player whose turn it is. The action is legal.
    ///
    /// # Errors
    /// As [`Analysis::judge`].
    pub fn sample(&self, table: &Table, hand: Combo, dice: &mut Dice) -> Result<Action, Unsupported> {
        let legal = table.legal().ok_or(Unsupported::NoDecision)?;
        let found = self.find(table, hand, None)?;
        let actions = found.node().decision.actions.iter().copied();
        let choices: Vec<_> = actions.zip(found.play().strategy.iter().copied()).collect();
        Ok(table_action(dice.pick_weighted(&choices).expect("a strategy adds up to 1"), &legal))
    }

    fn find(&self, table: &Table, hand: Combo, weighed: Option<&Move>) -> Result<Found, Unsupported> {
        let pot = HeadsUp::of(table, &self.charts)?;
        if hand.set().overlaps(table.board().set()) {
            return Err(Unsupported::HandOnBoard(hand));
        }
        let is_first = table.legal().is_some_and(|legal| legal.seat == pot.seats.oop);
        let hero = if is_first { Player::Oop } else { Player::Ip };
        let path = Path { table, pot: &pot, hero, hand, solve: &|game| Ok(self.solve(game)?) };
        let (stage, line) = path.follow(weighed)?;
        Ok(Found { stage, line, hand, stand_ins: pot.stand_ins })
    }

    fn stages(&self) -> MutexGuard<'_, VecDeque<Arc<Stage>>> {
        self.stages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The exploitability at which a street's solve stops, in percent of its pot.
    pub fn target(street: Street) -> f32 {
        match street {
            Street::Preflop | Street::Flop => 1.0,
            Street::Turn => 0.5,
            Street::River => 0.1,
        }
    }

    /// Solves a game's first street: a flop quickly, and a turn or river in full.
    ///
    /// # Errors
    /// When the game is not valid, or is too large.
    pub fn solve(&self, game: Game) -> Result<Arc<Stage>, drill_solver::Error> {
        let target = match game.board.street() {
            Street::River if self.is_strict => STRICT_RIVER_TARGET,
            street => Self::target(street),
        };
        let options = SolveOptions::default()
            .quick(true)
            .target(target)
            .max_iterations(MOST_ITERATIONS)
            .memory_limit(MOST_BYTES);
        let kept = self.stages().iter().find(|stage| *stage.game() == game).cloned();
        let stage = match kept {
            Some(stage) => stage,
            None if self.is_strict => Arc::new(Stage::solve_for_best_play(game, &options)?),
            None => Arc::new(Stage::solve(game, &options)?),
        };
        let mut stages = self.stages();
        stages.retain(|other| !Arc::ptr_eq(other, &stage));
        stages.push_front(Arc::clone(&stage));
        stages.truncate(STAGES_KEPT);
        Ok(stage)
    }
}
