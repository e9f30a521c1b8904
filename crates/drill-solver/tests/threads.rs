//! Alone in its process, because it looks at rayon's global pool.

use drill_solver::{Game, Line, SolveOptions, solve};

#[test]
fn a_solution_with_a_thread_limit_never_starts_the_global_pool() {
    let game =
        Game::new("Td9d6h".parse().unwrap(), "99,AJs".parse().unwrap(), "87s".parse().unwrap(), 10, 30)
            .with_sizes("50".parse().unwrap(), "none".parse().unwrap());
    for threads in [1, 2] {
        let solution = solve(&game, &SolveOptions::default().quick(true).threads(threads)).unwrap();
        solution.decisions(&[]).unwrap();
        solution.decision(&"check, check, 2c".parse().unwrap()).unwrap();
        solution.best_response(&Line::default()).unwrap();
    }
    // This fails once the global pool has been used.
    rayon::ThreadPoolBuilder::new().build_global().unwrap();
}
