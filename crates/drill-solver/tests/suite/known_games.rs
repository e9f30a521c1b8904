use crate::*;

/// The values come from b-inary/postflop-solver, and a second solver confirmed them.
#[test]
fn rivers_have_their_recorded_values() {
    for line in include_str!("river_cases.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let (text, number) =
            (|key: &str| case[key].as_str().unwrap(), |key: &str| case[key].as_f64().unwrap() as f32);
        let bets = case["bets"].to_string().replace(['[', ']'], "");
        let mut game =
            game(text("board"), text("oop_range"), text("ip_range"), number("stack") as u32, &bets, "allin");
        game.pot = number("pot") as u32;
        let solution = solved(&game, 0.02);
        assert!(solution.exploitability() <= 0.0002 * number("pot"));
        assert_near(
            solution.ev(Player::Oop),
            number("oop_ev"),
            2.0 * (solution.exploitability() + number("exploitability")) + 0.002,
        );
        assert_near(solution.ev(Player::Oop) + solution.ev(Player::Ip), number("pot"), 0.01);
    }
}

#[test]
fn a_polar_range_bluffs_and_is_called_as_the_closed_form_says() {
    for bet in [50.0, 100.0, 200.0] {
        let solution = solved(&game("Kd9s6h3c2d", "AA,87s,87o", "QQ", bet as u32, "allin", "none"), 0.01);
        let decisions = solution.decisions(&[]).unwrap();
        let odds = bet / (100.0 + bet);
        let bluffs = decisions[0].mix(|hand| !hand.class().is_pair()).unwrap()[1];
        let facing = decisions.iter().find(|decision| decision.line == [decisions[0].actions[1]]).unwrap();
        assert_near(bluffs, 6.0 * odds / 16.0, 0.01);
        assert_near(facing.mix(|_| true).unwrap()[1], 1.0 - odds, 0.01);
        assert_near(facing.hands[0].evs[1], 0.0, 0.5);
        assert_near(solution.ev(Player::Oop), 100.0 * 6.0 / 22.0 * (1.0 + odds), 0.03);
    }
}

#[test]
fn a_range_that_always_wins_takes_the_pot_and_ties_share_it() {
    assert_near(
        solved(&game("AhAdKc2s", "AsAc", "QQ,76s", 300, "50", "3x"), 0.01).ev(Player::Oop),
        100.0,
        0.03,
    );
    assert_near(
        solved(&game("AhKhQhJhTh", "random", "22+", 300, "50", "3x"), 0.01).ev(Player::Ip),
        50.0,
        0.03,
    );
}

#[test]
fn with_no_betting_a_flop_is_worth_its_equity() {
    let game = game("Td9d6h", "99+,AJs", "TT,87s,KQs:0.3", 50, "none", "none");
    let equity = drill_eval::equity(&[game.oop.clone(), game.ip.clone()], &game.board).unwrap();
    assert_near(solved(&game, 0.1).ev(Player::Oop), 100.0 * equity.shares[0] as f32, 0.001);
}

#[test]
fn isomorphism_changes_the_memory_and_not_the_answer() {
    for board in ["Jh8h3h", "QsQh5s5h"] {
        let game = game(board, "TT+,A5s", "88,AJs,KQs", 100, "100", "none");
        let options = [true, false].map(|on| SolveOptions::default().target(0.1).isomorphism(on));
        assert!(memory_needed(&game, &options[0]).unwrap() < memory_needed(&game, &options[1]).unwrap());
        let [on, off] = options.map(|options| solve(&game, &options).unwrap());
        assert_near(on.ev(Player::Oop), off.ev(Player::Oop), 0.1);
    }
}

#[test]
fn any_number_of_threads_gives_the_same_bits() {
    let game = game("Td9d6hQc", "77+,AJs+,KJs", "TT-55,87s,KQ", 300, "33,75", "3x");
    let results = [1, 2, 5].map(|threads| {
        let solution = solve(&game, &SolveOptions::default().threads(threads)).unwrap();
        (solution.exploitability().to_bits(), solution.decisions(&[]).unwrap())
    });
    assert!(results[0] == results[1] && results[0] == results[2]);
}

#[test]
fn the_tree_rounds_caps_and_merges_its_sizes() {
    let mut game = game("Kd9s6h3c2d", "AA", "QQ", 120, "33,150,300", "2.5x,allin");
    game.pot = 50;
    game.max_raises = 1;
    game.river.bets.ip = "none".parse().unwrap();
    let words = |actions: &[Action]| actions.iter().map(Action::to_string).collect::<Vec<_>>().join(", ");
    let decisions = solved(&game, 5.0).decisions(&[]).unwrap();
    let tree: Vec<_> =
        decisions.iter().map(|it| format!("{} -> {}", words(&it.line), words(&it.actions))).collect();
    for node in [
        " -> check, bet 17, bet 75, bet 120",
        "check -> check",
        "bet 17 -> fold, call 17, raise 43, raise 120",
        "bet 75 -> fold, call 75, raise 120",
        "bet 120 -> fold, call 120",
        "bet 17, raise 43 -> fold, call 26",
    ] {
        assert!(tree.iter().any(|found| found == node), "{node} is not in {tree:#?}");
    }
}
