use drill_core::Dice;

use crate::*;

/// The small blind's jams and the big blind's calls, in percent, from a separate solver.
const HEADS_UP: [(Chips, f64, f64); 3] = [(8, 61.86, 44.97), (10, 58.28, 37.38), (20, 40.24, 21.73)];

#[test]
fn heads_up_agrees_with_a_separate_solver() {
    for (stack, jam, call) in HEADS_UP {
        let solved = solve_as_usual(seated(&[2 * stack; 2], 1, 2)).equilibrium;
        assert!((solved.decision(0, &[]).unwrap().percent - jam).abs() < 0.2, "{stack}");
        assert!((solved.decision(1, &[0]).unwrap().percent - call).abs() < 0.2, "{stack}");
        assert!(!solved.is_sampled && solved.exploitability < 1e-4);
    }
}

#[test]
fn a_calls_gain_is_its_equity_in_the_pot_less_its_price() {
    let mut setup = seated(&[800, 1500], 50, 100);
    setup.antes[0] = 100;
    let solved = solve_as_usual(setup).equilibrium;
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
        let stacks: Vec<_> = (0..players).map(|_| dice.between(20, 200).into()).collect();
        let mut setup = seated(&stacks, 5, 10);
        if dice.pick(&[true, false]) {
            setup.antes.fill(1);
        } else {
            setup.antes[usize::from(players > 2)] = 10;
        }
        setup.prizes = match table % 3 {
            0 => PrizePool::None,
            1 => PrizePool::Known(payouts(&[50.0, 30.0, 20.0])),
            _ => PrizePool::Known(payouts(&vec![1.0; players - 1])),
        };
        let solved = solve(setup, 1, 0);
        for play in solved
            .equilibrium
            .decisions
            .iter()
            .flat_map(|decision| HandClass::all().map(|class| decision.play(class)))
        {
            let loss = play.gain.max(0.0) - play.frequency * play.gain;
            assert!(loss < 0.002 * solved.big_blind_worth(), "{:?}: {play:?}", solved.setup);
        }
    }
}

#[test]
fn deep_callers_of_a_short_jam_settle_with_overcalls() {
    let mut setup = seated(&[40, 100, 150, 60, 200, 80], 5, 10);
    setup.antes.fill(1);
    let solved = solve(setup, 2, 8000).equilibrium;
    assert!(solved.is_sampled && solved.exploitability < 0.005, "{}", solved.exploitability);
    assert_eq!(solved.decisions.len(), 5 + 15 + 20);
}

#[test]
fn on_a_satellites_bubble_aces_fold_to_a_covering_jam() {
    let mut setup = seated(&[300, 150, 40, 120, 140], 5, 10);
    setup.prizes = PrizePool::Known(payouts(&[1.0; 4]));
    assert_eq!(solve(setup, 1, 0).equilibrium.decision(1, &[0]).unwrap().percent, 0.0);
}

#[test]
fn a_player_who_is_all_in_by_posting_has_no_decision_and_plays_every_pot() {
    let solved = solve(seated(&[100, 100, 6], 5, 10), 2, 2000).equilibrium;
    assert!(solved.decisions.iter().all(|decision| decision.seat < 2));
    // The small blind puts in 0.1 more, for a share of 1.2.
    let equity = class_equity(class("72o"), |_| 1.0).unwrap();
    assert!((solved.decision(1, &[]).unwrap().play(class("72o")).gain - (1.2 * equity - 0.1)).abs() < 1e-9);
}

#[test]
fn an_impossible_table_is_refused() {
    let refusal = |stacks: &[f64], small_blind: f64| {
        let mut form = TournamentForm::default();
        form.stacks = stacks.iter().map(f64::to_string).collect();
        form.small_blind = small_blind.to_string();
        form.big_blind = "100".into();
        form.solve().unwrap_err()
    };
    assert_eq!(refusal(&[900.0; 10], 50.0), TournamentError::Seats(10));
    assert_eq!(refusal(&[900.0, 0.0], 50.0), TournamentError::ZeroStack(2));
    assert_eq!(refusal(&[900.0; 2], 200.0), TournamentError::Blinds);
    assert!(refusal(&[10.0; 2], 50.0).to_string().contains("same unit"));
    assert_eq!(refusal(&[1e15, 900.0], 0.5), TournamentError::TooFarApart);
    let of_setup =
        |stacks| PushFold::solve(Setup::new(50, 100, stacks), PushFoldOptions::default()).unwrap_err();
    assert_eq!(of_setup(vec![900; 10]), TournamentError::Seats(10));
    assert!(matches!(of_setup(vec![900, 0]), TournamentError::Setup(_)));
}

#[test]
fn antes_that_take_both_stacks_leave_no_decision() {
    let mut setup = seated(&[140, 100], 5, 10);
    setup.antes.fill(150);
    let error = PushFold::solve(setup, PushFoldOptions::default()).unwrap_err();
    assert_eq!(error, TournamentError::AllInByPosting("nobody with a decision"));
}
