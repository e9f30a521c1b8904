//! The betting among three, and what is refused.

use super::three;
use crate::*;

const RANGES: [&str; 3] = ["AA,87s", "QQ,T9s", "99,KJs"];

fn turn_at(game: &Game, line: &str) -> (Player, String) {
    let decision = decision(&solve(game, &SolveOptions::default().max_iterations(1)).unwrap(), line);
    (decision.player, Line::new(&decision.actions, &[]).to_string())
}

#[test]
fn an_all_in_for_less_than_a_raise_does_not_reopen_the_betting() {
    let game = three("Kd9s6h3c2d", RANGES, [500, 500, 70], "50", "3x");
    assert_eq!(turn_at(&game, "bet 50, call"), (Player::Ip, "fold, call 50, raise 70".into()));
    assert_eq!(turn_at(&game, "bet 50, call, raise 70"), (Player::Oop, "fold, call 20".into()));
    assert_eq!(turn_at(&game, "bet 50, raise 150"), (Player::Ip, "fold, call 70".into()));

    let game = three("Kd9s6h3c2d", RANGES, [500, 70, 500], "50", "3x");
    assert_eq!(turn_at(&game, "bet 50, raise 70"), (Player::Ip, "fold, call 70, raise 210".into()));
}

#[test]
fn nobody_bets_more_than_those_who_are_left_can_match() {
    let game = three("Kd9s6h3c", RANGES, [500, 500, 120], "50", "allin");
    assert_eq!(turn_at(&game, "bet 50, fold"), (Player::Ip, "fold, call 50, raise 120".into()));
    assert_eq!(turn_at(&game, "bet 50, fold, call, 2d"), (Player::Oop, "check, bet 70".into()));
}

#[test]
fn a_player_who_is_all_in_never_acts_and_leaves_a_side_pot() {
    let game = three("Kd9s6h3c", RANGES, [30, 500, 500], "50", "3x");
    let actions = |line: &str| decision(&solved(&game, 50.0), line).line;
    let line = actions("check, bet 50, call, call, 2d");
    let carried = game.carried(&game.round().after_all(&line)).unwrap();
    assert_eq!((carried.pot, carried.stack), (230, 450));
    assert_eq!(carried.short, Some(ShortStack { player: Player::Oop, stack: 0, side_pot: 40 }));
    assert_eq!(turn_at(&game, "check, bet 50, call, call, 2d").0, Player::Middle);
}

#[test]
fn with_no_leads_all_who_are_ahead_of_the_aggressor_check() {
    let mut game = three("Kd9s6h3c2d", RANGES, [500; 3], "50", "none");
    game.no_leads = true;
    game.aggressor = Some(Player::Middle);
    let options = ["", "check", "check, check"].map(|line| turn_at(&game, line).1);
    assert_eq!(options, ["check", "check, bet 50", "check, bet 50"]);
}

#[test]
fn a_game_that_does_not_fit_its_players_is_refused() {
    let game = three("Kd9s6h3c2d", RANGES, [500, 500, 70], "50", "none");
    let changed = |change: &dyn Fn(&mut Game)| {
        let mut game = game.clone();
        change(&mut game);
        refusal(&game)
    };
    assert!(changed(&|it| it.middle = None).contains("needs a game of three"));
    assert!(changed(&|it| it.stack = 70).contains("has less than the other two"));
    assert!(changed(&|it| it.short.as_mut().unwrap().side_pot = 10).contains("is all-in"));
    assert!(
        changed(&|it| it.middle = Some("KdKs".parse().unwrap())).contains("the middle range holds no hand")
    );
    assert!(
        changed(&|it| it.prizes = Some(Prizes::new(vec![0.0, 1.0], vec![0.0, 1.0])))
            .contains("three players")
    );
    assert!(
        changed(&|it| *it = three("Kd9s6h3c2d", ["AA"; 3], [9; 3], "50", "none"))
            .contains("block each other")
    );
    let heads_up = |it: &mut Game| {
        it.middle = None;
        it.short = None;
        it.aggressor = Some(Player::Middle);
    };
    assert!(changed(&heads_up).contains("no middle player"));
}
