use drill_analysis::{Rule, Stage};
use drill_core::Street;
use drill_solver::{Game, Player, SolveOptions, solve};

/// Six combos of the nuts and twelve of nothing, against a bluff-catcher, with a bet of the pot.
fn river() -> Game {
    Game::new("Kd9s6h3c2d".parse().unwrap(), "AA,87o".parse().unwrap(), "QQ".parse().unwrap(), 100, 100)
        .with_sizes("100".parse().unwrap(), "none".parse().unwrap())
}

fn ev(game: &Game, player: Player) -> f32 {
    solve(game, &SolveOptions::default().target(0.01)).unwrap().ev(player)
}

fn only_rule(stage: &Stage, line: &[drill_solver::Action]) -> Rule {
    Rule::candidates(&[(stage, 1.0)], line).pop().unwrap()
}

#[test]
fn a_rule_that_never_bluffs_costs_what_the_bluffs_earn() {
    let stage = Stage::solve(river(), &SolveOptions::default().target(0.01)).unwrap();
    let rule = only_rule(&stage, &[]);
    let words = rule.in_words(Street::River, |action| ["check", "bet"][action].to_owned());
    assert_eq!(words, "Bet with overpairs and top pair with a good kicker. Check the rest.");
    // With three bluffs, nine combos in eighteen win the pot. With none, the bet is never called, and six do.
    let cost = ev(&river(), Player::Oop) - ev(&rule.locked(&stage), Player::Oop);
    assert!((cost - 100.0 * 3.0 / 18.0).abs() < 0.1, "{cost}");
    assert_eq!(rule.share_of_mistakes(&stage), 0.0);
}
