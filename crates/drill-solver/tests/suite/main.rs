//! The solver, through its public API.

mod known_games;
mod naive;
mod refusals;

use drill_solver::*;

fn game(board: &str, oop: &str, ip: &str, stack: u32, bets: &str, raises: &str) -> Game {
    Game::new(board.parse().unwrap(), oop.parse().unwrap(), ip.parse().unwrap(), 100, stack)
        .with_sizes(bets.parse().unwrap(), raises.parse().unwrap())
}

fn solved(game: &Game, target: f32) -> Solution {
    solve(game, &SolveOptions::default().target(target)).unwrap()
}

#[track_caller]
fn assert_near(got: f32, want: f32, slack: f32) {
    assert!((got - want).abs() <= slack, "{got} is not within {slack} of {want}");
}
