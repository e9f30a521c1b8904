//! Solved streets, kept on disk.

mod canonical;
mod folder;

use std::ops::ControlFlow;
use std::path::PathBuf;

use canonical::Canonical;
use drill_core::Card;
use folder::Folder;

use crate::{Error, Game, Progress, SolveOptions, SolvedStreet, memory_needed, solve_with};

/// Changes whenever the same game and options would give other results, or an entry is laid out otherwise.
const REVISION: u32 = 2;

/// A folder of solves, which several threads and programs may share. It needs the `cache` feature.
///
/// Games that differ only in their suits or the order of their board share an entry. The folder may be deleted
/// at any time. An entry that is damaged or cannot be written costs a solve and nothing else.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use drill_solver::{Cache, Game, SolveOptions};
///
/// # let folder = tempfile::tempdir()?;
/// let cache = Cache::new(folder.path(), 100_000_000);
/// let game = Game::new("Kd9s6h3c".parse()?, "AA,87s".parse()?, "QQ".parse()?, 100, 400)
///     .with_sizes("50".parse()?, "none".parse()?);
/// let solved = cache.street(&game, &[], &SolveOptions::default(), |_| ControlFlow::Continue(()))?;
/// let stored = cache.street(&game, &[], &SolveOptions::default(), |_| unreachable!("it is not solved twice"))?;
/// assert_eq!(solved, stored);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cache {
    folder: Folder,
}

impl Cache {
    /// A cache in this folder. Past `most_bytes`, the entries that were used longest ago are removed.
    pub fn new(folder: impl Into<PathBuf>, most_bytes: u64) -> Self {
        Self { folder: Folder { path: folder.into(), most_bytes } }
    }

    /// As [`solve_with`] and then [`Solution::street`](crate::Solution::street), with no solve where the result
    /// is stored. A stored result has the same bits as a fresh one. The game is solved in the entry's own suits, so
    /// the result agrees with a direct solve only within the solve's error.
    pub fn street(
        &self,
        game: &Game,
        dealt: &[Card],
        options: &SolveOptions,
        watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
    ) -> Result<SolvedStreet, Error> {
        // Faults are named in the caller's own suits.
        memory_needed(game, options)?;
        game.board_after(dealt)?;

        let canonical = Canonical::of(game, dealt);
        let options = options.for_board(&game.board);
        let settings = (options.target_percent(), options.max_iterations, options.isomorphism, options.quick);
        let key = format!("{} {REVISION} {settings:?} {}", env!("CARGO_PKG_VERSION"), canonical.text);
        if let Some(stored) = self.folder.read(&key).and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
            return Ok(canonical.restore(stored));
        }
        let street = solve_with(&canonical.game, &options, watch)?.street(&canonical.dealt)?;
        _ = self.folder.write(&key, &postcard::to_stdvec(&street).expect("plain data always encodes"));
        Ok(canonical.restore(street))
    }
}
