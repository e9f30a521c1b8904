//! Judges decisions, and keeps its latest solves.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use drill_core::{Dice, Grade, Street};
use drill_eval::{Charts, Combo};
use drill_solver::{Game, Player, SolveOptions, SolvedStreet, solve_with};
use drill_table::{Action, Legal, Table};

use crate::path::Arrival;
use crate::{HeadsUp, Hero, Located, Stage, Unsupported, Verdict};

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
/// A clone shares the kept solves.
#[derive(Clone, Debug)]
pub struct Analysis {
    charts: Arc<Charts>,
    /// In percent of the pot.
    river_target: f32,
    /// The one used last comes first.
    stages: Arc<Mutex<VecDeque<Arc<Stage>>>>,
    #[cfg(feature = "cache")]
    cache: Option<drill_solver::Cache>,
    stop: Arc<AtomicBool>,
}

impl Default for Analysis {
    /// With the built-in charts, which are model-labelled.
    fn default() -> Self {
        Self::new(Charts::builtin().clone())
    }
}

/// A recorded game may raise by less than the rules ask, where that is enough to put the opponent all-in.
fn is_playable(table: &Table, legal: &Legal, action: Action) -> bool {
    let covers = |(_, most)| matches!(action, Action::RaiseTo(total) if (table.most_to_match(legal.seat)..=most).contains(&total));
    legal.allows(action) || legal.raise.is_some_and(covers)
}

fn weighed_move(table: &Table, action: Action) -> Result<drill_table::Move, Unsupported> {
    let legal = table.legal().ok_or(Unsupported::NoDecision)?;
    table.move_of(action).filter(|_| is_playable(table, &legal, action)).ok_or(Unsupported::Illegal(legal))
}

impl Analysis {
    /// An analysis whose ranges come from these charts.
    pub fn new(charts: Charts) -> Self {
        Self {
            charts: Arc::new(charts),
            river_target: Self::target(Street::River),
            stages: Arc::default(),
            #[cfg(feature = "cache")]
            cache: None,
            stop: Arc::default(),
        }
    }

    /// Keeps every solve in this cache too. It needs the `cache` feature.
    #[cfg(feature = "cache")]
    #[must_use]
    pub fn with_cache(self, cache: drill_solver::Cache) -> Self {
        Self { cache: Some(cache), stages: Arc::default(), ..self }
    }

    /// An analysis that shares this one's solves, and cancels its own once `stop` is set.
    #[must_use]
    pub fn stopped_by(&self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self.clone() }
    }

    /// An analysis for drills that turn on small losses. It solves a river more tightly.
    #[doc(hidden)]
    pub fn strict() -> Self {
        Self { river_target: STRICT_RIVER_TARGET, ..Self::default() }
    }

    /// The charts that its ranges come from.
    pub fn charts(&self) -> &Charts {
        &self.charts
    }

    /// Judges an action of the player whose turn it is, were this the player's hand. The verdict depends only
    /// on what that player can see. A mistake must also lose under each [doubt](Located::doubts).
    ///
    /// # Errors
    /// When the pot is not heads-up from the flop, the hand or action is impossible, or a solve is too large.
    pub fn judge(&self, table: &Table, hand: Combo, action: Action) -> Result<Verdict, Unsupported> {
        weighed_move(table, action)?;
        let found = self.locate(table, &HeadsUp::of(table, &self.charts)?, hand, Some(action))?;
        let mut verdict = found.verdict();
        if verdict.grade == Grade::Mistake {
            let opinions = self.second_opinions(&found, &found.doubts(None))?;
            verdict.excuse(|option| found.doubt(option, &opinions).is_some());
        }
        Ok(verdict)
    }

    /// Plays this hand as the solver does, for the player whose turn it is. The action is legal.
    ///
    /// # Errors
    /// As [`Analysis::judge`].
    pub fn sample(&self, table: &Table, hand: Combo, dice: &mut Dice) -> Result<Action, Unsupported> {
        let legal = table.legal().ok_or(Unsupported::NoDecision)?;
        let found = self.locate(table, &HeadsUp::of(table, &self.charts)?, hand, None)?;
        Ok(found.sample(&legal, dice))
    }

    /// Solves as far as the decision of the player whose turn it is, in a tree that holds the `weighed` action.
    ///
    /// # Errors
    /// When the hand or action is impossible, or a solve is too large or is cancelled.
    pub fn locate(
        &self,
        table: &Table,
        pot: &HeadsUp,
        hand: Combo,
        weighed: Option<Action>,
    ) -> Result<Located, Unsupported> {
        let weighed = weighed.map(|action| weighed_move(table, action)).transpose()?;
        if hand.set().overlaps(table.board().set()) {
            return Err(Unsupported::HandOnBoard(hand));
        }
        let is_first = table.legal().is_some_and(|legal| legal.seat == pot.seats.oop);
        let hero = Hero::new(if is_first { Player::Oop } else { Player::Ip }, hand, pot.start.ranges.clone());
        let Arrival { street, weighed, has_strayed } = self.arrive(table, pot, &hero, weighed.as_ref())?;
        let stand_ins = pot.stand_ins.clone();
        let mut found = Located {
            stage: street.last.solved,
            weighed: None,
            has_strayed,
            line: street.line,
            hero,
            stand_ins,
        };
        found.weighed = weighed.map(|played| {
            let index = found.node().decision.actions.iter().position(|&action| action == played);
            index.expect("the tree holds the action")
        });
        Ok(found)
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

    fn first_street(&self, game: &Game, options: &SolveOptions) -> Result<SolvedStreet, drill_solver::Error> {
        let watch = |_| match self.stop.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        };
        #[cfg(feature = "cache")]
        if let Some(cache) = &self.cache {
            return cache.street(game, &[], options, watch);
        }
        solve_with(game, options, watch)?.street(&[])
    }

    /// Solves a game's first street: a flop quickly, and a turn or river in full.
    ///
    /// # Errors
    /// When the game is not valid, or is too large.
    pub fn solve(&self, game: Game) -> Result<Arc<Stage>, drill_solver::Error> {
        let target = match game.board.street() {
            Street::River => self.river_target,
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
            None => {
                let street = self.first_street(&game, &options)?;
                Arc::new(Stage::of(game, street))
            }
        };
        let mut stages = self.stages();
        stages.retain(|other| !Arc::ptr_eq(other, &stage));
        stages.push_front(Arc::clone(&stage));
        stages.truncate(STAGES_KEPT);
        Ok(stage)
    }
}
