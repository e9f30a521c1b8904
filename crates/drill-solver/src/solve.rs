//! The loop that runs a game to its target.

use std::ops::ControlFlow;

use drill_core::Street;
use drill_eval::Range;

use crate::boards::Layout;
use crate::lanes::Instructions;
use crate::store::{Discount, Mode};
use crate::{Error, Game, Player, Solution, tree};

pub(crate) const MOST_CHIPS: u32 = 100_000_000;
pub(crate) const MOST_THREADS: usize = 256;
const FIRST_MEASUREMENT: u32 = 16;

/// How hard to work, and with what.
#[derive(Clone, Debug)]
pub struct SolveOptions {
    target: f32,
    max_iterations: u32,
    memory_limit: u64,
    threads: Option<usize>,
    isomorphism: bool,
    instructions: Instructions,
}

impl Default for SolveOptions {
    /// 0.5% of the pot within 10,000 iterations and 4 GB, on rayon's current pool.
    fn default() -> Self {
        Self {
            target: 0.5,
            max_iterations: 10_000,
            memory_limit: 4_000_000_000,
            threads: None,
            isomorphism: true,
            instructions: Instructions::best(),
        }
    }
}

impl SolveOptions {
    /// Stops at this exploitability, in percent of the pot: the mean of the two best-response gains.
    #[must_use]
    pub fn target(self, percent: f32) -> Self {
        Self { target: percent, ..self }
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

    /// Runs on this many threads of its own. With 1 it stays on the caller's.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Whether cards that differ only by an interchangeable suit are solved once. They are by default.
    #[must_use]
    pub fn isomorphism(self, isomorphism: bool) -> Self {
        Self { isomorphism, ..self }
    }
}

/// How far a solve has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Iterations so far.
    pub iterations: u32,
    /// The latest measurement, in chips. It is not taken on every iteration.
    pub exploitability: Option<f32>,
}

fn can_meet([oop, ip]: &[Range; 2]) -> bool {
    oop.iter().any(|(hand, _)| ip.iter().any(|(other, _)| !hand.set().overlaps(other.set())))
}

fn layout(game: &Game, options: &SolveOptions) -> Result<Layout, Error> {
    if game.board.street() == Street::Preflop {
        return Err(Error::NoBoard);
    }
    for (name, chips) in [("pot", game.pot), ("stack", game.stack)] {
        if !(1..=MOST_CHIPS).contains(&chips) {
            return Err(Error::Chips(name, chips));
        }
    }
    if !(options.target > 0.0 && options.target <= 100.0) {
        return Err(Error::Target(options.target));
    }
    if let Some(threads) = options.threads.filter(|threads| !(1..=MOST_THREADS).contains(threads)) {
        return Err(Error::Threads(threads));
    }
    let ranges = Player::ALL.map(|player| game.range(player).without(game.board.set()));
    if let Some(player) = Player::ALL.into_iter().find(|&player| ranges[player as usize].is_empty()) {
        return Err(Error::EmptyRange(player));
    }
    if !can_meet(&ranges) {
        return Err(Error::BlockedRanges);
    }
    Ok(Layout::new(game.board, &ranges, tree::build(game)?, options.isomorphism))
}

fn bytes(layout: &Layout, options: &SolveOptions) -> u64 {
    let is_river = layout.trees.len() == 1;
    layout.bytes(if is_river { 1 } else { options.threads.unwrap_or_else(rayon::current_num_threads) })
}

/// About how many bytes [`solve`] would take, found without taking them.
///
/// # Errors
/// When the game or the options are not valid.
pub fn memory_needed(game: &Game, options: &SolveOptions) -> Result<u64, Error> {
    Ok(bytes(&layout(game, options)?, options))
}

/// Solves a game.
///
/// # Errors
/// When the game or the options are not valid, or it needs more memory than they allow.
pub fn solve(game: &Game, options: &SolveOptions) -> Result<Solution, Error> {
    solve_with(game, options, |_| ControlFlow::Continue(()))
}

/// Solves a game, and calls `watch` after each iteration.
///
/// # Errors
/// As [`solve`], and [`Error::Cancelled`] when `watch` breaks.
pub fn solve_with(
    game: &Game,
    options: &SolveOptions,
    watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
) -> Result<Solution, Error> {
    let layout = layout(game, options)?;
    let (needed, limit) = (bytes(&layout, options), options.memory_limit);
    if needed > limit {
        return Err(Error::Memory { needed, limit });
    }
    let parallel = layout.trees.len() > 1 && options.threads != Some(1);
    let run = || {
        check_available(needed)?;
        iterate(Solution::unsolved(game, layout, options.instructions, parallel), options, watch)
    };
    // Iterating from inside the pool spares a hand-over between threads on every pass.
    match options.threads {
        _ if !parallel => run(),
        Some(threads) => rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .map_err(|_| Error::Threads(threads))?
            .install(run),
        None => rayon::scope(|_| run()),
    }
}

/// Asks for the memory in one piece and gives it back, since a failure among the small pieces would abort.
fn check_available(bytes: u64) -> Result<(), Error> {
    let with_overhead = bytes + bytes / 4;
    let wanted = usize::try_from(with_overhead).unwrap_or(usize::MAX);
    let mut trial = Vec::<u8>::new();
    std::hint::black_box(&mut trial).try_reserve_exact(wanted).map_err(|_| Error::OutOfMemory(bytes))?;
    std::hint::black_box(trial);
    Ok(())
}

fn iterate(
    solution: Solution,
    options: &SolveOptions,
    mut watch: impl FnMut(Progress) -> ControlFlow<()>,
) -> Result<Solution, Error> {
    let target = options.target * solution.pot as f32 / 100.0;
    let (mut progress, mut next) = (Progress { iterations: 0, exploitability: None }, FIRST_MEASUREMENT);
    loop {
        let mode = Mode::Train(Discount::after(progress.iterations));
        Player::ALL.into_iter().for_each(|player| _ = solution.value(player, mode));
        progress.iterations += 1;
        let mut done = progress.iterations >= options.max_iterations;
        if done || progress.iterations == next {
            let gains: f32 = Player::ALL.map(|player| solution.value(player, Mode::Exploit)).iter().sum();
            let exploitability = (gains / 2.0).max(0.0);
            progress.exploitability = Some(exploitability);
            done |= exploitability <= target;
            // A measurement costs most of an iteration. Exploitability falls no faster than about the
            // square of the iterations, so the next one waits until the target could have been reached.
            next = (next as f32 * (exploitability / target).sqrt().clamp(1.06, 2.0)).ceil() as u32;
        }
        if watch(progress).is_break() {
            return Err(Error::Cancelled);
        }
        if done {
            return Ok(solution.finished(progress));
        }
    }
}

#[test]
fn portable_code_gives_the_same_bits_as_avx2() {
    let range = |text: &str| text.parse().unwrap();
    let game = Game::new("Td9d6h".parse().unwrap(), range("99+,AJs"), range("TT,87s,KQs:0.3"), 10, 30)
        .with_sizes("50,100".parse().unwrap(), "allin".parse().unwrap());
    let [best, portable] = [Instructions::best(), Instructions::PORTABLE].map(|instructions| {
        solve(&game, &SolveOptions { instructions, max_iterations: 5, ..SolveOptions::default() })
            .unwrap()
            .decisions(&[])
    });
    assert_eq!(best, portable);
}
