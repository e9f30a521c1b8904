//! From a game to its solution.

use std::ops::ControlFlow;

use crate::boards::BoardNode;
use crate::lanes::Lanes;
use crate::layout::Layout;
use crate::train::Solver;
use crate::{Error, Game, Progress, Solution, SolveOptions, quick};

/// Bytes that a thread needs besides its rows.
const THREAD_BYTES: usize = 1 << 20;

fn solver(game: &Game, options: &SolveOptions) -> Result<Solver, Error> {
    game.check()?;
    options.check()?;
    let options = options.for_board(&game.board);
    let layout = Layout::new(game, options.isomorphism)?;
    Ok(Solver { layout, options, pot: game.pot, is_raked: game.rake.is_some() })
}

fn bytes(Solver { layout, options, .. }: &Solver) -> u64 {
    let rows: usize = layout.trees.iter().flat_map(|tree| &tree.sides).map(|side| side.rows).sum();
    let working = rows * layout.blocks(0).max(layout.blocks(1)) * size_of::<Lanes>() + THREAD_BYTES;
    let most_rivers = if options.quick { quick::RIVERS } else { usize::MAX };
    BoardNode::bytes(layout, &layout.start, most_rivers) + (working * (options.threads.count() + 1)) as u64
}

/// Asks for the memory in one piece and gives it back, since a failure among the small pieces would abort.
pub(crate) fn check_available(bytes: u64) -> Result<(), Error> {
    let with_overhead = bytes + bytes / 4;
    let wanted = usize::try_from(with_overhead).unwrap_or(usize::MAX);
    let mut trial = Vec::<u8>::new();
    std::hint::black_box(&mut trial).try_reserve_exact(wanted).map_err(|_| Error::OutOfMemory(bytes))?;
    std::hint::black_box(trial);
    Ok(())
}

/// About how many bytes [`solve`] would take, found without taking them.
///
/// # Errors
/// When the game or the options are not valid.
pub fn memory_needed(game: &Game, options: &SolveOptions) -> Result<u64, Error> {
    Ok(bytes(&solver(game, options)?))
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
    let solver = solver(game, options)?;
    let needed = bytes(&solver);
    if needed > options.memory_limit {
        return Err(Error::Memory { needed, limit: options.memory_limit });
    }
    let threads = solver.options.threads;
    threads.run(|| {
        check_available(needed)?;
        let layout = &solver.layout;
        let root = match solver.options.quick {
            true => quick::boards(layout, threads.is_parallel()),
            false => BoardNode::whole(layout, &layout.start, threads.is_parallel()),
        };
        Solution::train(solver, root, game.stack, watch)
    })
}

#[test]
fn portable_code_gives_the_same_bits_as_avx2() {
    use crate::lanes::Instructions;
    let range = |text: &str| text.parse().unwrap();
    let game = Game::new("Td9d6h".parse().unwrap(), range("99+,AJs"), range("TT,87s,KQs:0.3"), 10, 30)
        .with_sizes("50,100".parse().unwrap(), "allin".parse().unwrap());
    for quick in [false, true] {
        let [best, portable] = [Instructions::best(), Instructions::PORTABLE].map(|instructions| {
            let mut options = SolveOptions::default().quick(quick).max_iterations(5);
            options.instructions = instructions;
            solve(&game, &options).unwrap().decisions(&[])
        });
        assert_eq!(best, portable);
    }
}
