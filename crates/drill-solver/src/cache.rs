//! Solved streets, kept on disk.

mod canonical;

use std::ops::ControlFlow;
use std::path::PathBuf;

use canonical::Canonical;
use drill_core::{CacheFolder, Card};

use crate::{Error, Game, Progress, SolveOptions, SolvedStreet, memory_needed, solve_with};

/// The checksum of some solves' entries, which a test holds to the truth. So entries outlive a release, unless it
/// solves differently or lays an entry out otherwise.
const FINGERPRINT: u32 = 3_916_173_309;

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
    folder: CacheFolder,
}

impl Cache {
    /// A cache in this folder. Past `most_bytes`, the entries that were used longest ago are removed.
    pub fn new(folder: impl Into<PathBuf>, most_bytes: u64) -> Self {
        Self { folder: CacheFolder::new(folder, most_bytes) }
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
        let key = format!("{FINGERPRINT} {settings:?} {}", canonical.text);
        if let Some(stored) = self.folder.read(&key).and_then(|bytes| postcard::from_bytes(&bytes).ok()) {
            return Ok(canonical.restore(stored));
        }
        let street = solve_with(&canonical.game, &options, watch)?.street(&canonical.dealt)?;
        _ = self.folder.write(&key, &postcard::to_stdvec(&street).expect("plain data always encodes"));
        Ok(canonical.restore(street))
    }
}

/// It also shows that results have the same bits on every machine that runs it.
#[test]
fn the_fingerprint_is_that_of_this_solver() {
    use sha2::{Digest, Sha256};

    use crate::{Prizes, Rake};

    let game = |board: &str| {
        let [oop, ip] = ["99+,AJs,76s,KQo", "TT,87s,KQs:0.3,A5o"].map(|range| range.parse().unwrap());
        Game::new(board.parse().unwrap(), oop, ip, 10, 25)
            .with_sizes("60".parse().unwrap(), "allin".parse().unwrap())
    };
    let raked = Game { rake: Some(Rake::new(5.0, Some(2.0))), ..game("Td9d6h2c") };
    let locked = Game { locks: vec!["check=0.5,0.5".parse().unwrap()], ..game("Td9d6h2c3s") };
    let for_prizes =
        Game { prizes: Some(Prizes::new(vec![0.0, 40.0, 60.0], vec![0.0, 60.0])), ..game("Ah7h2h") };
    let of_three = |board| Game { middle: Some("88,A9s".parse().unwrap()), ..game(board) };
    let mut hash = Sha256::new();
    for (game, quick) in [
        (game("Td9d6h"), true),
        (game("8s8d3s"), false),
        (raked, false),
        (locked, false),
        (for_prizes, true),
        (of_three("Td9d6h"), true),
        (of_three("Td9d6h2c"), false),
    ] {
        let street = crate::solve(&game, &SolveOptions::default().quick(quick)).unwrap().street(&[]).unwrap();
        hash.update(postcard::to_stdvec(&street).unwrap());
    }
    let found = u32::from_le_bytes(*hash.finalize().first_chunk().unwrap());
    assert_eq!(found, FINGERPRINT, "the results have changed: set FINGERPRINT, and raise Reviewer::REVISION");
}
