use drill_core::Dice;

use crate::*;

/// The small blind's jams and the big blind's calls, in percent, from a separate solver.
const HEADS_UP: [(f64, f64, f64); 3] = [(8.0, 61.86, 44.97), (10.0, 58.28, 37.38), (20.0, 40.24, 21.73)];

#[test]
fn heads_up_agrees_with_a_separate_solver() {
    for (stack, jam, call) in HEADS_UP {
        let solved = Tournament::new(vec![stack; 2], 0.5, 1.0).solve().unwrap();
        assert!((solved.decision(0, &[]).unwrap().percent - jam).abs() < 0.2, "{stack}");
        assert!((solved.decision(1, &[0]).unwrap().percent - call).abs() < 0.2, "{stack}");
        assert!(!solved.is_sampled && solved.exploitability < 1e-4);
    }
}

#[test]
fn a_calls_gain_is_its_equity_in_the_pot_less_its_price() {
    let mut game = Tournament::new(vec![800.0, 1500.0], 50.0, 100.0);
    game.ante = Ante::BigBlind(100.0);
    let solved = game.solve().unwrap();
    let jams = solved.decision(0, &[]).unwrap();
    let range = Range::from_fn(|hand| jams.play(hand.class()).frequency as f32);
    let equity =
        drill_eval::sampled_equity(&["K7o".parse().unwrap(), range], &Default::default(), Default::default())
            .unwrap();
    let gain = solved.decision(1, &[0]).unwrap().play(class("K7o")).gain;
    assert!((gain - (equity.shares[0] * 17.0 - 7.0)).abs() < 4.0 * 17.0 * equity.standard_error[0]);
}

#[test]
fn random_tables_reach_an_equilibrium() {
    let mut dice = Dice::new(9);
    for table in 0..24 {
        let players = dice.between(2, 6) as usize;
        let mut game =
            Tournament::new((0..players).map(|_| dice.between(20, 200).into()).collect(), 5.0, 10.0);
        game.ante = dice.pick(&[Ante::Each(1.0), Ante::BigBlind(10.0)]);
        game.payouts = [None, Some(payouts(&[50.0, 30.0, 20.0])), Some(payouts(&vec![1.0; players - 1]))]
            [table % 3]
            .clone();
        game.max_callers = 1;
        let solved = game.solve().unwrap();
        for play in
            solved.decisions.iter().flat_map(|decision| HandClass::all().map(|class| decision.play(class)))
        {
            let loss = play.gain.max(0.0) - play.frequency * play.gain;
            assert!(loss < 0.002 * game.big_blind_worth(), "{game:?}: {play:?}");
        }
    }
}

#[test]
fn deep_callers_of_a_short_jam_settle_with_overcalls() {
    let mut game = Tournament::new(vec![4.0, 10.0, 15.0, 6.0, 20.0, 8.0], 0.5, 1.0);
    game.ante = Ante::Each(0.1);
    game.deals = 8000;
    let solved = game.solve().unwrap();
    assert!(solved.is_sampled && solved.exploitability < 0.005, "{}", solved.exploitability);
    assert_eq!(solved.decisions.len(), 5 + 15 + 20);
}

#[test]
fn on_a_satellites_bubble_aces_fold_to_a_covering_jam() {
    let mut game = Tournament::new(vec![30.0, 15.0, 4.0, 12.0, 14.0], 0.5, 1.0);
    game.payouts = Some(payouts(&[1.0; 4]));
    game.max_callers = 1;
    assert_eq!(game.solve().unwrap().decision(1, &[0]).unwrap().percent, 0.0);
}

#[test]
fn a_player_who_is_all_in_by_posting_has_no_decision_and_plays_every_pot() {
    let mut game = Tournament::new(vec![10.0, 10.0, 0.6], 0.5, 1.0);
    game.deals = 2000;
    let solved = game.solve().unwrap();
    assert!(solved.decisions.iter().all(|decision| decision.seat < 2));
    // The small blind puts in 0.1 more, for a share of 1.2.
    let equity = class_equity(class("72o"), |_| 1.0).unwrap();
    assert!((solved.decision(1, &[]).unwrap().play(class("72o")).gain - (1.2 * equity - 0.1)).abs() < 1e-9);
}

#[test]
fn an_impossible_table_is_refused() {
    let refusal = |stacks: &[f64], small_blind| {
        Tournament::new(stacks.to_vec(), small_blind, 100.0).solve().unwrap_err()
    };
    assert_eq!(refusal(&[900.0; 10], 50.0), Error::Seats(10));
    assert_eq!(refusal(&[900.0, 0.0], 50.0), Error::ZeroStack(2));
    assert_eq!(refusal(&[900.0; 2], 200.0), Error::Blinds);
    assert!(refusal(&[10.0; 2], 50.0).to_string().contains("same unit"));
}
