//! From a game to its solution.

use std::ops::ControlFlow;

use crate::memory::{bytes_needed, check_available};
use crate::solver::Solver;
use crate::{Error, Game, Progress, Solution, SolveOptions};

/// About how many bytes [`solve`] would take, found without taking them.
pub fn memory_needed(game: &Game, options: &SolveOptions) -> Result<u64, Error> {
    Ok(bytes_needed(&Solver::new(game, options)?))
}

/// Solves a game, unless it needs more memory than the options allow.
///
/// ```
/// use drill_solver::{Game, Player, SolveOptions, solve};
///
/// // Aces always beat queens here, so they win the whole pot.
/// let game = Game::new("Kd9s6h3c2d".parse()?, "AA".parse()?, "QQ".parse()?, 100, 400)
///     .with_sizes("50".parse()?, "3x".parse()?);
/// let solution = solve(&game, &SolveOptions::default())?;
/// assert!((solution.ev(Player::Oop) - 100.0).abs() < 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(game: &Game, options: &SolveOptions) -> Result<Solution, Error> {
    solve_with(game, options, |_| ControlFlow::Continue(()))
}

/// Solves a game, and calls `watch` after each iteration. A break from `watch` gives [`Error::Cancelled`].
pub fn solve_with(
    game: &Game,
    options: &SolveOptions,
    watch: impl FnMut(Progress) -> ControlFlow<()> + Send,
) -> Result<Solution, Error> {
    let solver = Solver::new(game, options)?;
    let needed = bytes_needed(&solver);
    if needed > options.memory_limit {
        return Err(Error::Memory { needed, limit: options.memory_limit });
    }
    solver.options.threads.run(|| {
        check_available(needed)?;
        Solution::train(solver, watch)
    })
}

#[test]
fn portable_code_gives_the_same_bits_as_avx2() {
    use crate::lanes::Instructions;
    let range = |text: &str| text.parse().unwrap();
    let game = Game::new("Td9d6h".parse().unwrap(), range("99+,AJs"), range("TT,87s,KQs:0.3"), 10, 30)
        .with_sizes("50,100".parse().unwrap(), "allin".parse().unwrap());
    for quick in [false, true] {
        let decisions = |instructions| {
            let mut options = SolveOptions::default().quick(quick).max_iterations(5);
            options.instructions = instructions;
            solve(&game, &options).unwrap().decisions(&[])
        };
        assert_eq!(decisions(Instructions::best()), decisions(Instructions::PORTABLE));
    }
}
