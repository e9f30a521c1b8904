use drill_core::parse_cards;
use drill_eval::hand_equities;

use crate::*;

const OOP: &str = "99-66,AJs-A8s,KJs,QJs,JTs,T9s,87s,76s,KQo";
const IP: &str = "TT+,AJs+,A5s,KTs+,98s,65s,AQo+";

fn quick() -> SolveOptions {
    SolveOptions::default().quick(true)
}

fn flop() -> Game {
    let mut game = game("Td9d6h", OOP, IP, 400, "66", "allin");
    game.river.raises = Default::default();
    game
}

#[test]
fn with_no_betting_each_hand_is_worth_nearly_its_equity() {
    for board in ["Td9d6h", "Qs8s4s", "Kc7d2h", "8d8c3d"] {
        let game = game(board, OOP, IP, 400, "none", "none");
        let root = decision(&solve(&game, &quick()).unwrap(), "");
        let exact = hand_equities(&game.oop, &game.ip, &game.board);
        let errors =
            root.hands.iter().zip(exact).map(|(play, (_, equity))| (play.evs[0] - 100.0 * equity).abs());
        assert_near(errors.sum::<f32>() / root.hands.len() as f32, 0.0, 0.5);
    }
}

#[test]
fn a_quick_strategy_loses_little_by_the_full_solves_evs() {
    let game = flop();
    let full = solved(&game, 0.2);
    let approximate = solve(&game, &quick()).unwrap();
    assert!(approximate.is_quick() && !full.is_quick());
    assert!(
        4 * memory_needed(&game, &quick()).unwrap() < memory_needed(&game, &SolveOptions::default()).unwrap()
    );
    assert_near(approximate.ev(Player::Oop), full.ev(Player::Oop), 1.0);
    for line in ["", "check", "check, bet"] {
        let truth = decision(&full, line);
        let mut lost = 0.0;
        for (play, true_play) in decision(&approximate, line).hands.iter().zip(&truth.hands) {
            let best = true_play.evs.iter().copied().fold(f32::MIN, f32::max);
            lost += true_play.reach
                * play
                    .strategy
                    .iter()
                    .zip(&true_play.evs)
                    .map(|(share, ev)| share * (best - ev))
                    .sum::<f32>();
        }
        assert_near(100.0 * lost / truth.range().total_weight() as f32 / truth.pot as f32, 0.0, 0.3);
    }
}

#[test]
fn a_quick_solve_has_the_same_bits_on_any_number_of_threads() {
    let results = [1, 2, 5].map(|threads| {
        let solution = solve(&flop(), &quick().threads(threads).max_iterations(10)).unwrap();
        ["", "2c", "2c3h"].map(|dealt| solution.street(&parse_cards(dealt).unwrap()).unwrap())
    });
    assert!(results[0] == results[1] && results[0] == results[2]);
}

#[test]
fn past_the_flop_a_quick_solution_solves_the_turn_with_every_river() {
    let solution = solve(&flop(), &quick().target(0.1)).unwrap();
    // The spade is solved as the club that stands for it.
    let turn = decision(&solution, "check, check, 2s");
    let mut alone = flop();
    alone.board = "Td9d6h2s".parse().unwrap();
    alone.oop = turn.range();
    alone.ip = turn.opponent.clone();
    let [within, apart] = [turn, decision(&solved(&alone, 0.1), "")].map(|root| {
        let of_hand = |play: &HandPlay| {
            play.reach * play.strategy.iter().zip(&play.evs).map(|(share, ev)| share * ev).sum::<f32>()
        };
        root.hands.iter().map(of_hand).sum::<f32>() / root.range().total_weight() as f32
    });
    assert_near(within, apart, 0.4);
    let rivers = drill_core::Card::ALL
        .map(|river| solution.decisions(&[parse_cards("2s").unwrap()[0], river]).is_ok());
    assert_eq!(rivers.iter().filter(|&&is_dealt| is_dealt).count(), 48);
}

#[test]
fn a_turn_is_solved_in_full_even_when_asked_to_be_quick() {
    let game = game("Td9d6h2c", OOP, IP, 400, "66", "allin");
    let [asked, plain] =
        [quick(), SolveOptions::default()].map(|options| solve(&game, &options).unwrap().street(&[]));
    assert!(asked == plain && !asked.unwrap().is_quick);
}
