use crate::*;

fn raked(mut game: Game, percent: f32, cap: Option<f32>) -> Game {
    game.rake = Some(Rake::new(percent, cap));
    game
}

/// The bettor has the nuts 6 times in 22, and otherwise nothing.
#[test]
fn a_polar_range_under_rake_plays_as_the_closed_form_says() {
    const POT: f32 = 100.0;
    const BET: f32 = 100.0;
    for cap in [None, Some(12.0), Some(4.0)] {
        let rake = |pot: f32| (0.1 * pot).min(cap.unwrap_or(f32::MAX));
        let won_by_a_fold = POT - rake(POT);
        let won_at_showdown = POT + BET - rake(POT + 2.0 * BET);
        // Each player makes the other's marginal hand indifferent.
        let calls = won_by_a_fold / (won_by_a_fold + BET);
        let bluffs = 6.0 * BET / won_at_showdown;

        let solution =
            solved(&raked(game("Kd9s6h3c2d", "AA,87s,87o", "QQ", 100, "allin", "none"), 10.0, cap), 0.005);
        assert_near(
            decision(&solution, "").mix(|hand| !hand.class().is_pair()).unwrap()[1],
            bluffs / 16.0,
            0.01,
        );
        assert_near(decision(&solution, "bet").mix(|_| true).unwrap()[1], calls, 0.01);
        assert_near(
            solution.ev(Player::Oop),
            6.0 / 22.0 * (calls * won_at_showdown + (1.0 - calls) * won_by_a_fold),
            0.05,
        );
        assert_near(solution.ev(Player::Ip), (16.0 - bluffs) / 22.0 * won_by_a_fold, 0.05);
    }
}

#[test]
fn a_split_pot_shares_the_rake() {
    let solution = solved(&raked(game("AhKhQhJhTh", "22", "33", 100, "none", "none"), 5.0, None), 0.1);
    Player::HEADS_UP.into_iter().for_each(|player| assert_near(solution.ev(player), 47.5, 0.001));
}

#[test]
fn an_absurd_rake_is_refused() {
    let refusal =
        |percent, cap| refusal(&raked(game("Kd9s6h3c2d", "AA", "QQ", 100, "50", "none"), percent, cap));
    for percent in [-1.0, 50.0, f32::NAN] {
        assert!(refusal(percent, None).contains("from 0 to 20"));
    }
    assert!(refusal(5.0, Some(-3.0)).contains("cap"));
}
