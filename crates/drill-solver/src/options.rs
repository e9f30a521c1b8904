//! The settings of a solve.

use drill_core::Street;
use drill_eval::Board;

use crate::Error;
use crate::lanes::Instructions;
use crate::threads::Threads;

/// In percent of the pot.
const DEFAULT_TARGET: f32 = 0.5;
/// Below this, most of a quick flop's error comes from its merged rivers.
const DEFAULT_QUICK_TARGET: f32 = 1.0;
const DEFAULT_MAX_ITERATIONS: u32 = 10_000;
/// In bytes.
const DEFAULT_MEMORY_LIMIT: u64 = 4_000_000_000;

/// When a solve stops, and the threads and memory that it may use.
///
/// ```
/// use drill_solver::{Game, SolveOptions, solve};
///
/// let game = Game::new("Kd9s6h3c".parse()?, "AA,87s".parse()?, "QQ".parse()?, 100, 400)
///     .with_sizes("50".parse()?, "none".parse()?);
/// let options = SolveOptions::default().target(0.1).threads(1);
/// assert!(solve(&game, &options)?.exploitability() <= 0.1);
/// assert_eq!(solve(&game, &options.max_iterations(3))?.iterations(), 3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SolveOptions {
    target: Option<f32>,
    pub(crate) max_iterations: u32,
    pub(crate) memory_limit: u64,
    pub(crate) threads: Threads,
    pub(crate) isomorphism: bool,
    pub(crate) quick: bool,
    pub(crate) instructions: Instructions,
}

impl Default for SolveOptions {
    /// 0.5% of the pot, or 1% for a quick flop, within 10,000 iterations and 4 GB, on rayon's current pool.
    fn default() -> Self {
        Self {
            target: None,
            max_iterations: DEFAULT_MAX_ITERATIONS,
            memory_limit: DEFAULT_MEMORY_LIMIT,
            threads: Threads::Shared,
            isomorphism: true,
            quick: false,
            instructions: Instructions::best(),
        }
    }
}

impl SolveOptions {
    /// Stops at this exploitability, in percent of the pot: the mean of the two best-response gains. A quick flop also
    /// stops once it no longer improves.
    #[must_use]
    pub fn target(self, percent: f32) -> Self {
        Self { target: Some(percent), ..self }
    }

    /// Stops after this many iterations, and at least one, even short of the target.
    #[must_use]
    pub fn max_iterations(self, max_iterations: u32) -> Self {
        Self { max_iterations, ..self }
    }

    /// Refuses a game whose estimate is above this many bytes.
    #[must_use]
    pub fn memory_limit(self, bytes: u64) -> Self {
        Self { memory_limit: bytes, ..self }
    }

    /// Runs on this many threads of its own, as does the solution afterwards. With 1 it stays on the caller's.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Threads::Own(threads), ..self }
    }

    /// Whether cards that differ only by an interchangeable suit are solved once. They are by default.
    #[must_use]
    pub fn isomorphism(self, isomorphism: bool) -> Self {
        Self { isomorphism, ..self }
    }

    /// Whether a flop is solved with its rivers merged into a small game, which is many times as fast and is
    /// [approximate](crate::Solution::is_quick). A turn or river is solved in full either way, and so is a flop
    /// with a lock on the river.
    #[must_use]
    pub fn quick(self, quick: bool) -> Self {
        Self { quick, ..self }
    }

    /// The target for a game on this board, in percent of the pot.
    pub fn target_on(&self, board: &Board) -> f32 {
        self.for_board(board).target_percent()
    }

    pub(crate) fn target_percent(&self) -> f32 {
        self.target.unwrap_or(if self.quick { DEFAULT_QUICK_TARGET } else { DEFAULT_TARGET })
    }

    /// Only a flop can be quick, and a river has no next cards to share among threads.
    pub(crate) fn for_board(&self, board: &Board) -> Self {
        Self {
            quick: self.quick && board.street() == Street::Flop,
            threads: if board.street() == Street::River { Threads::Own(1) } else { self.threads },
            ..self.clone()
        }
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let target = self.target_percent();
        if !(target > 0.0 && target <= 100.0) {
            return Err(Error::Target(target));
        }
        self.threads.check()
    }
}
