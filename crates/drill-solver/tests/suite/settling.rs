use crate::*;

fn turn() -> Game {
    let mut game =
        game("Ks9h4h2c", "TT-22,AJs-A2s,KQs,QJs,87s,65s", "99+,AQs+,KJs+,AKo,T8s", 600, "50,125", "3x");
    game.max_raises = 1;
    game
}

#[test]
fn every_decision_is_settled_when_it_is_shown() {
    let (game, options) = (turn(), SolveOptions::default());
    let whole = solve(&game, &options).unwrap();
    let mut solved_again = 0;
    for cards in [vec![], vec!["Td".parse().unwrap()]] {
        let street = whole.street(&cards).unwrap();
        for first in &street.decisions {
            let solve = |other: &Game, line: &Line| match *other == game {
                true => Ok(street.clone()),
                false => solve(other, &options)?.street(line.cards()),
            };
            let Settled { decision, is_solved_again, .. } =
                settle(&game, &Line::new(&first.line, &cards), &options, solve).unwrap();
            let figures = |it: &Decision| (it.line.clone(), it.pot, it.stack, it.actions.clone(), it.range());
            assert_eq!(figures(&decision), figures(first));
            assert!(decision.is_settled(1.0), "{:?}", decision.line);
            solved_again += usize::from(is_solved_again);
        }
    }
    assert!(solved_again > 0);
}

#[test]
fn a_forced_line_leaves_one_action_and_must_be_possible() {
    let mut game = game("Kd9s6h3c2d", "AA,87s,87o", "QQ", 100, "100", "none");
    game.forced = "bet 100".parse().unwrap();
    let solution = solved(&game, 0.01);
    assert_eq!(decision(&solution, "").actions.len(), 1);
    // Sixteen bluffs to six value bets, so the queens always call.
    assert_near(solution.ev(Player::Oop), (6.0 * 200.0 - 16.0 * 100.0) / 22.0, 0.05);
    game.forced = "call".parse().unwrap();
    assert!(refusal(&game).contains("cannot be played"));
}

#[test]
fn an_action_that_is_never_taken_is_valued_at_the_best_play_after_it() {
    let solution = solved(&turn(), 0.5);
    for decision in solution.decisions(&[]).unwrap() {
        let responses = solution.best_response(&Line::new(&decision.line, &[])).unwrap();
        assert!(decision.hands.iter().zip(responses).all(|(play, response)| play.evs == response.evs));
    }
}
