use crate::*;

/// For a pot of 100 and stacks of 100. Chips count in full for the first player. For the second, those past the
/// first 100 count half.
fn with_pressure(mut game: Game) -> Game {
    game.prizes = Some(Prizes::new(vec![0.0, 300.0], vec![0.0, 100.0, 150.0, 200.0]));
    game
}

#[test]
fn a_polar_range_under_prize_pressure_plays_as_the_closed_form_says() {
    let solution =
        solved(&with_pressure(game("Kd9s6h3c2d", "AA,87s,87o", "QQ", 100, "allin", "none")), 0.005);
    // A call risks 100 to win 100, so there is one bluff for each of the six value bets, where chips allow half that.
    assert_near(decision(&solution, "").mix(|hand| !hand.class().is_pair()).unwrap()[1], 6.0 / 16.0, 0.01);
    assert_near(decision(&solution, "bet").mix(|_| true).unwrap()[1], 0.5, 0.01);
    assert_near(solution.ev(Player::Ip), 10.0 / 22.0 * 50.0, 0.1);
}

#[test]
fn a_split_pot_is_worth_its_own_chips_and_not_half_of_a_win() {
    // The ranges share hands, so card removal matters.
    let solution = solved(&with_pressure(game("AhKhQhJhTh", "22,33", "33,44", 100, "allin", "none")), 0.01);
    for play in decision(&solution, "bet").hands {
        assert_near(play.evs[1], 25.0, 0.001);
    }
}

#[test]
fn prizes_that_fall_or_are_missing_are_refused() {
    for points in [vec![], vec![1.0], vec![2.0, 1.0], vec![0.0, f32::NAN]] {
        let mut game = game("Kd9s6h3c2d", "AA", "QQ", 100, "50", "none");
        game.prizes = Some(Prizes::new(vec![0.0, 1.0], points));
        assert!(refusal(&game).contains("never falls"));
    }
}
