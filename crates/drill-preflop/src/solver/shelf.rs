//! Where solves come from: the latest, those that ship with the crate, a cache, or a new one.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use drill_table::Setup;
use uluru::LRUCache;

use super::flop_values::FlopValues;
use super::follow::pot_worth;
use super::room::{Effort, Scope};
use super::row::Row;
use super::solved::{Solved, Subgame, Watch};
use super::tree::{Root, Tree};
use super::{PreflopError, PreflopGame, PreflopPreset};
use crate::endings::Endings;

/// A whole game of nine seats takes about 20 MB, and one from a later decision far less.
const SOLVES_KEPT: usize = 16;
/// A solve stops once no seat can gain this many big blinds, or this share of the pot at its start if that is more.
const TARGET_IN_BIG_BLINDS: f32 = 0.008;
const TARGET_IN_POTS: f32 = 0.002;
/// A game with fewer turns is cheap, so its target is lower in proportion, down to that of a preset.
const TURNS_OF_A_COSTLY_GAME: f32 = 2000.0;
const PRESETS_SHARE_OF_THE_TARGET: f32 = 0.25;

const MOST_ITERATIONS: u32 = 1500;
/// A solve for one turn also stops after this many iterations. A small tree goes on until it has visited as many turns
/// as one of `SMALL_TREE` would.
const QUICK_ITERATIONS: u32 = 90;
const CAREFUL_ITERATIONS: u32 = 260;
const SMALL_TREE: u32 = 100;

/// A smaller tree is solved about as quickly as it is read.
#[cfg(feature = "cache")]
const TURNS_WORTH_A_FILE: usize = 15;

struct Kept {
    key: String,
    solved: Arc<Solved>,
}

/// Solves games before the flop. It keeps its latest solves, and runs them on rayon's current pool. Threads may share it.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use drill_eval::Combo;
/// use drill_preflop::{PreflopGame, PreflopSolver};
/// use drill_table::{Action, Setup};
///
/// // Heads-up with 25 BB, the button has raised to 2.5 BB.
/// let game = PreflopGame::new(Setup::new(50, 100, vec![2500, 2500]));
/// let reached = PreflopSolver::default().follow(&game, &[Action::RaiseTo(250)], |_| ControlFlow::Continue(()))?;
/// let big_blind = reached.decision.expect("the big blind is to act");
/// let evs = big_blind.evs("Th9h".parse::<Combo>()?.class());
/// assert_eq!(big_blind.moves[1].action(), Action::CheckOrCall);
/// assert!(evs[1] > 0.5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct PreflopSolver {
    /// With none, the built-in ones.
    flops: Option<FlopValues>,
    is_for_presets: bool,
    kept: Mutex<LRUCache<Kept, SOLVES_KEPT>>,
    #[cfg(feature = "cache")]
    cache: Option<drill_core::CacheFolder>,
}

impl PreflopSolver {
    /// One that solves with other flop values than the built-in ones. It solves the presets afresh too.
    pub fn with_flop_values(flops: FlopValues) -> Self {
        Self { flops: Some(flops), ..Self::default() }
    }

    /// Solves every game as finely as the presets are, which takes several times as long.
    #[must_use]
    pub fn for_presets(self) -> Self {
        Self { is_for_presets: true, ..self }
    }

    /// Keeps every solve in this folder too, up to this many bytes. It needs the `cache` feature. An entry is measured
    /// as it is read, so one that is damaged or out of date costs a solve and nothing else.
    #[cfg(feature = "cache")]
    #[must_use]
    pub fn with_cache(self, folder: impl Into<std::path::PathBuf>, most_bytes: u64) -> Self {
        Self { cache: Some(drill_core::CacheFolder::new(folder, most_bytes)), ..self }
    }

    pub(super) fn flops(&self) -> &FlopValues {
        self.flops.as_ref().unwrap_or_else(|| FlopValues::builtin())
    }

    fn kept(&self) -> MutexGuard<'_, LRUCache<Kept, SOLVES_KEPT>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn shipped(&self, setup: &Setup, root: &Root) -> Option<Vec<u8>> {
        let is_whole = root.line().is_empty()
            && root.played.is_none()
            && root.locks.is_empty()
            && root.scope == Scope::Game;
        let game = PreflopGame { sizes: root.sizes.clone(), ..PreflopGame::new(setup.clone()) };
        PreflopPreset::of(&game)
            .filter(|_| is_whole && self.flops.is_none())
            .map(|preset| preset.solved.to_vec())
    }

    #[cfg(feature = "cache")]
    fn cached(&self, key: &str) -> Option<Vec<u8>> {
        self.cache.as_ref()?.read(key)
    }

    #[cfg(not(feature = "cache"))]
    fn cached(&self, _: &str) -> Option<Vec<u8>> {
        None
    }

    fn solve_afresh(&self, game: Subgame, _key: &str, watch: Watch) -> Result<Solved, PreflopError> {
        let solved = rayon::scope(|_| game.solve(self.flops(), watch))?;
        #[cfg(feature = "cache")]
        if let Some(cache) =
            self.cache.as_ref().filter(|_| solved.game.tree.turns.len() >= TURNS_WORTH_A_FILE)
        {
            _ = cache.write(_key, &solved.to_bytes());
        }
        Ok(solved)
    }

    /// The game from a root, to which the seats come with these ranges.
    pub(super) fn solve(
        &self,
        setup: &Setup,
        endings: &Endings,
        root: &Root,
        ranges: &[Row],
        watch: Watch,
    ) -> Result<Arc<Solved>, PreflopError> {
        let key = format!(
            "preflop {:?}",
            (setup, root.sizes, root.locks, root.line(), root.played, root.scope, ranges)
        );
        if let Some(kept) = self.kept().find(|kept| kept.key == key) {
            return Ok(Arc::clone(&kept.solved));
        }
        let target = (TARGET_IN_BIG_BLINDS * endings.big_blind_worth() as f32)
            .max(TARGET_IN_POTS * pot_worth(root.hand.table(), endings));
        let tree = Tree::new(root, endings)?;
        let share_of_the_target = match root.scope {
            Scope::Turn(_) => 1.0,
            Scope::Game if self.is_for_presets => PRESETS_SHARE_OF_THE_TARGET,
            Scope::Game => {
                (tree.turns.len() as f32 / TURNS_OF_A_COSTLY_GAME).clamp(PRESETS_SHARE_OF_THE_TARGET, 1.0)
            }
        };
        let target = share_of_the_target * target;
        let iterations = match root.scope {
            Scope::Game => MOST_ITERATIONS,
            Scope::Turn(Effort::Sketch | Effort::Quick) => QUICK_ITERATIONS,
            Scope::Turn(Effort::Careful) => CAREFUL_ITERATIONS,
        };
        let most_iterations =
            (iterations * SMALL_TREE / tree.turns.len() as u32).clamp(iterations, MOST_ITERATIONS);
        let game = Subgame { tree, ranges: ranges.to_vec(), target, most_iterations };
        let restored = match self.shipped(setup, root).or_else(|| self.cached(&key)) {
            Some(bytes) => game.restore(&bytes, self.flops()),
            None => Err(Box::new(game)),
        };
        let solved = Arc::new(restored.or_else(|game| self.solve_afresh(*game, &key, watch))?);
        self.kept().insert(Kept { key, solved: Arc::clone(&solved) });
        Ok(solved)
    }
}
