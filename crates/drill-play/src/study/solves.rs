//! A study's solves: the latest are kept, few run at once, and each tells how far it is.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, OnceLock};

use drill_analysis::{Analysis, Stage};
use drill_core::{Basis, Street};
use drill_solver::{ByPlayer, Cache, Game, Progress, SolveOptions, solve_with};
use serde::Serialize;
use uluru::LRUCache;

use super::ranges::equities;
use super::report::Reports;
use crate::solving::Permits;
use crate::{Error, Stop, lock};

/// Each takes up to a few megabytes.
const STREETS_KEPT: usize = 24;
const MOST_ITERATIONS: u32 = 2000;
/// In percent of the pot.
const FULL_FLOP_TARGET: f32 = 0.5;
/// The same. A report is of whole ranges over many flops, so its solves stop sooner than a study's.
const REPORT_FLOP_TARGET: f32 = 1.5;
const MOST_BYTES: u64 = 1_000_000_000;
const MOST_FULL_FLOP_BYTES: u64 = 4_000_000_000;
const FULL_FLOPS_AT_ONCE: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct SolveProgress {
    pub street: Street,
    pub iterations: u32,
    /// In percent of the pot, once it has been measured.
    pub exploitability: Option<f32>,
    /// The exploitability at which it stops.
    pub target: f32,
    /// A guess at the share of the work that is done.
    pub share: f32,
}

/// A game's first street.
pub(super) struct Solved {
    pub(super) stage: Stage,
    /// In chips.
    pub(super) evs: ByPlayer<f32>,
    /// In percent of the pot.
    pub(super) target: f32,
    is_full_flop: bool,
    /// Whether it came through the cache, whose suits may differ.
    is_cached: bool,
    equities: OnceLock<Option<ByPlayer<f32>>>,
}

impl AsRef<Stage> for Solved {
    fn as_ref(&self) -> &Stage {
        &self.stage
    }
}

impl Solved {
    /// Those of the ranges with which the street starts.
    pub(super) fn equities(&self) -> Option<ByPlayer<f32>> {
        let game = self.stage.game();
        *self.equities.get_or_init(|| equities(&game.ranges().map(Clone::clone), &game.round(), &game.board))
    }

    /// The flags with which `drill solve` gives the same numbers.
    pub(super) fn flags(&self) -> String {
        let quick = if self.stage.basis() == Basis::Quick { " --quick" } else { "" };
        let cache = if self.is_cached { " --cache solves" } else { "" };
        format!("--target {} --max-iterations {MOST_ITERATIONS}{quick}{cache}", self.target)
    }
}

/// The latest solves of all studies, and those under way.
pub struct StudySolves {
    kept: Mutex<LRUCache<Arc<Solved>, STREETS_KEPT>>,
    permits: Permits,
    full_flops: Permits,
    /// By the callers' tickets.
    under_way: Mutex<HashMap<String, SolveProgress>>,
    pub(super) reports: Reports,
}

impl Default for StudySolves {
    fn default() -> Self {
        Self {
            kept: Mutex::default(),
            permits: Permits::default(),
            full_flops: Permits::at_most(FULL_FLOPS_AT_ONCE),
            under_way: Mutex::default(),
            reports: Reports::default(),
        }
    }
}

impl StudySolves {
    /// How far the solve for this ticket has come, where one is under way.
    pub fn progress(&self, ticket: &str) -> Option<SolveProgress> {
        lock(&self.under_way).get(ticket).copied()
    }
}

/// One caller's use of the solves.
pub struct StudySolver<'a> {
    pub solves: &'a StudySolves,
    pub ticket: &'a str,
    pub stop: Stop,
    /// That of the reviews, for the study of a played hand. It gives the very numbers of the verdict.
    pub cache: Option<Cache>,
}

impl Drop for StudySolver<'_> {
    fn drop(&mut self) {
        lock(&self.solves.under_way).remove(self.ticket);
    }
}

impl StudySolver<'_> {
    fn watch(&self, game: &Game, target: f32) -> impl FnMut(Progress) -> ControlFlow<()> + Send {
        let mut shown = SolveProgress {
            street: game.board.street(),
            iterations: 0,
            exploitability: None,
            target,
            share: 0.0,
        };
        let mut expected = f32::INFINITY;
        move |progress| {
            let percent = progress.exploitability.map(|chips| 100.0 * chips / game.pot as f32);
            if percent != shown.exploitability {
                expected = progress.expected_iterations(target / 100.0 * game.pot as f32).unwrap_or(expected);
            }
            shown.iterations = progress.iterations;
            shown.exploitability = percent;
            shown.share = (progress.iterations as f32 / expected).clamp(shown.share, 1.0);
            lock(&self.solves.under_way).insert(self.ticket.to_owned(), shown);
            if self.stop.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        }
    }

    fn solve_to(&self, game: Game, target: f32, is_full_flop: bool) -> Result<Solved, Error> {
        let options = SolveOptions::default()
            .quick(!is_full_flop)
            .target(target)
            .max_iterations(MOST_ITERATIONS)
            .memory_limit(if is_full_flop { MOST_FULL_FLOP_BYTES } else { MOST_BYTES });
        let watch = self.watch(&game, target);
        let street = match &self.cache {
            Some(cache) => cache.street(&game, &[], &options, watch)?,
            None => solve_with(&game, &options, watch)?.street(&[])?,
        };
        let basis = if street.is_quick { Basis::Quick } else { Basis::Solved };
        let stage = Stage::new(game, street.decisions, street.exploitability, basis);
        let is_cached = self.cache.is_some();
        Ok(Solved { stage, evs: street.evs, target, is_full_flop, is_cached, equities: OnceLock::new() })
    }

    fn solve_afresh(&self, game: Game, is_full_flop: bool) -> Result<Solved, Error> {
        let target = if is_full_flop { FULL_FLOP_TARGET } else { Analysis::target_for(&game) };
        let permits = if is_full_flop { &self.solves.full_flops } else { &self.solves.permits };
        permits.solve(&self.stop, || self.solve_to(game, target, is_full_flop))
    }

    /// Runs work that counts as one of the studies' solves.
    pub(super) fn with_a_permit(&self, work: impl FnOnce() -> Result<(), Error> + Send) -> Result<(), Error> {
        self.solves.permits.solve(&self.stop, work)
    }

    /// For work that [has a permit](Self::with_a_permit).
    pub(super) fn solve_for_a_report(&self, game: Game) -> Result<Solved, Error> {
        let target = if game.board.street() == Street::Flop {
            REPORT_FLOP_TARGET
        } else {
            Analysis::target_for(&game)
        };
        self.solve_to(game, target, false)
    }

    /// Only a flop can be solved otherwise than in `full`, and one of three players always is.
    pub(super) fn solve(&self, game: Game, full: bool) -> Result<Arc<Solved>, Error> {
        let is_full_flop = full && game.board.street() == Street::Flop && game.middle.is_none();
        let is_wanted = |it: &Arc<Solved>| {
            it.is_full_flop == is_full_flop
                && it.is_cached == self.cache.is_some()
                && *it.stage.game() == game
        };
        if let Some(solved) = lock(&self.solves.kept).find(is_wanted) {
            return Ok(Arc::clone(solved));
        }
        let solved = Arc::new(self.solve_afresh(game, is_full_flop)?);
        lock(&self.solves.kept).insert(Arc::clone(&solved));
        Ok(solved)
    }
}
