//! Solves streets, and keeps the latest solves.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use drill_core::Street;
use drill_preflop::{RangeSource, SolvedRanges};
use drill_solver::{Game, SolveOptions, SolvedStreet, solve_with};
use uluru::LRUCache;

use crate::Stage;

/// Each takes up to a few megabytes.
const STAGES_KEPT: usize = 24;
/// Bounds on one solve, which only a wild line comes near.
const MOST_ITERATIONS: u32 = 2000;
const MOST_BYTES: u64 = 1_000_000_000;
/// In percent of the pot.
const STRICT_RIVER_TARGET: f32 = 0.03;

/// Judges the decisions of pots whose flop two or three players saw.
///
/// It keeps its latest solves, so the decisions of one hand share them. A result never depends on what was
/// asked before. Solves run on rayon's current pool, and several threads may share one analysis.
/// A clone shares the kept solves.
#[derive(Clone, Debug)]
pub struct Analysis {
    ranges: Arc<dyn RangeSource>,
    /// In percent of the pot.
    river_target: f32,
    stages: Arc<Mutex<LRUCache<Arc<Stage>, STAGES_KEPT>>>,
    #[cfg(feature = "cache")]
    cache: Option<drill_solver::Cache>,
    stop: Arc<AtomicBool>,
}

impl Default for Analysis {
    /// With the ranges of the solved game.
    fn default() -> Self {
        Self::new(Arc::new(SolvedRanges::default()))
    }
}

impl Analysis {
    pub fn new(ranges: Arc<dyn RangeSource>) -> Self {
        Self {
            ranges,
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

    /// The same with other ranges.
    #[must_use]
    pub fn with_ranges(self, ranges: Arc<dyn RangeSource>) -> Self {
        Self { ranges, ..self }
    }

    /// An analysis that shares this one's solves, and cancels its own once `stop` is set.
    #[must_use]
    pub fn stopped_by(&self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self.clone() }
    }

    /// An analysis for drills that turn on small losses. It solves a river more tightly.
    #[must_use]
    pub fn strict(self) -> Self {
        Self { river_target: STRICT_RIVER_TARGET, stages: Arc::default(), ..self }
    }

    pub fn ranges(&self) -> &dyn RangeSource {
        &*self.ranges
    }

    fn stages(&self) -> MutexGuard<'_, LRUCache<Arc<Stage>, STAGES_KEPT>> {
        self.stages.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The exploitability at which a heads-up street's solve stops, in percent of its pot.
    pub fn target(street: Street) -> f32 {
        match street {
            Street::Preflop | Street::Flop => 1.0,
            Street::Turn => 0.5,
            Street::River => 0.1,
        }
    }

    /// The same for a game's first street. With three players it is the most that one gains, and not the mean.
    pub fn target_for(game: &Game) -> f32 {
        match game.board.street() {
            street if game.middle.is_none() => Self::target(street),
            Street::Preflop | Street::Flop => 1.5,
            Street::Turn => 0.9,
            Street::River => 0.25,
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
    pub fn solve(&self, game: Game) -> Result<Arc<Stage>, drill_solver::Error> {
        let target = match game.board.street() {
            Street::River if game.middle.is_none() => self.river_target,
            _ => Self::target_for(&game),
        };
        let options = SolveOptions::default()
            .quick(true)
            .target(target)
            .max_iterations(MOST_ITERATIONS)
            .memory_limit(MOST_BYTES);
        if let Some(stage) = self.stages().find(|stage| *stage.game() == game) {
            return Ok(Arc::clone(stage));
        }
        let street = self.first_street(&game, &options)?;
        let stage = Arc::new(Stage::of(game, street));
        self.stages().insert(Arc::clone(&stage));
        Ok(stage)
    }
}
