//! The solver, through its public API.

#[cfg(feature = "cache")]
mod cache;
mod known_games;
mod locks;
mod naive;
mod prizes;
mod quick;
mod rake;
mod refusals;
mod settling;
mod three_way;
mod trees;

use drill_solver::*;

fn game(board: &str, oop: &str, ip: &str, stack: u32, bets: &str, raises: &str) -> Game {
    Game::new(board.parse().unwrap(), oop.parse().unwrap(), ip.parse().unwrap(), 100, stack)
        .with_sizes(bets.parse().unwrap(), raises.parse().unwrap())
}

fn solved(game: &Game, target: f32) -> Solution {
    solve(game, &SolveOptions::default().target(target)).unwrap()
}

fn decision(solution: &Solution, line: &str) -> Decision {
    solution.decision(&line.parse().unwrap()).unwrap()
}

fn refusal(game: &Game) -> String {
    solve(game, &SolveOptions::default()).unwrap_err().to_string()
}

#[track_caller]
fn assert_near(got: f32, want: f32, slack: f32) {
    assert!((got - want).abs() <= slack, "{got} is not within {slack} of {want}");
}
